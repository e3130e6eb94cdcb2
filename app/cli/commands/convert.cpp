#include <memory>

#include "cli/command.hpp"
#include "cli/json.hpp"
#include "store/io/files.hpp"
#include "store/io/game_files.hpp"

namespace trowel::cli {

namespace {

struct ConvertOptions {
    std::string in;
    std::string out;
    bool json = false;
};

Result<std::string> converted(const ConvertOptions& options) {
    const auto source = store::open_source(options.in);
    if (!source) return tl::unexpected(source.error());
    if (source->format == formats::Format::Mine &&
        formats::format_named(options.out) == source->format)
        return source->position().map(formats::write_mine_file);
    return source->game().and_then(
        [&](const Recording& game) { return store::bytes_for_file(options.out, game); });
}

Exit run_convert(const ConvertOptions& options) {
    const auto bytes = converted(options);
    if (!bytes) return complain(bytes.error());
    if (const auto written = store::write_file(options.out, *bytes); !written)
        return complain(written.error(), Exit::Failed);
    if (options.json) print_json({{"file", options.out}, {"bytes", bytes->size()}});
    return Exit::Done;
}

} // namespace

void add_convert(Command program) {
    const auto options = std::make_shared<ConvertOptions>();
    Command command = program.subcommand("convert", "Write a replay or board in another format");
    command.text("IN", options->in, "A replay, a board, a share code or a Tatham ID", true);
    command.text("OUT", options->out, "A .trowel, .evf, .rawvf, .mbf or .mine file", true);
    command.flag("--json", options->json, "Name the written file in JSON");
    command.on_run([options] { return run_convert(*options); });
}

} // namespace trowel::cli
