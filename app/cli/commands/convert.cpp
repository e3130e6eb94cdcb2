#include <fmt/ranges.h>

#include "cli/json.hpp"
#include "cli/replay_opener.hpp"
#include "store/io/game_files.hpp"

namespace trowel::cli {

namespace {

struct ConvertOptions {
    std::string in;
    std::string out;
    ReplayOpener opener;
    bool json = false;
};

Result<std::string> converted(const store::Opened& opened, const std::string& out) {
    if (std::error_code ignored; std::filesystem::equivalent(store::path_from_utf8(opened.name),
                                                             store::path_from_utf8(out), ignored))
        return fail(
            fmt::format("{} is the input itself, and was left alone. Choose another name", out));
    const auto* position = std::get_if<MineFile>(&opened.content);
    if (position != nullptr && formats::format_named(out) == formats::Format::Mine)
        return formats::write_mine_file(*position);
    return opened.game().and_then([&](const Recording& game) { return formats::write(game, out); });
}

Exit run_convert(ConvertOptions& options) {
    const auto bytes = options.opener.open(options.in).and_then([&](const store::Opened& opened) {
        return converted(opened, options.out);
    });
    if (!bytes) return complain(bytes.error());
    const auto out = store::path_from_utf8(options.out);
    if (const auto free = store::check_game_path(out); !free) return complain(free.error());
    if (const auto written = store::write_file(out, *bytes); !written)
        return complain(written.error(), Exit::Failed);
    if (options.json) print_json({{"file", options.out}, {"bytes", bytes->size()}});
    return Exit::Done;
}

} // namespace

void add_convert(Command program) {
    Command command = program.subcommand("convert", "Write a replay or board in another format");
    auto& options = command.on_run(run_convert);
    command.text("IN", options.in, "A replay, a board, a share code or a Tatham ID", true);
    command.text(
        "OUT", options.out,
        fmt::format("The file to write: {}", fmt::join(formats::written_extensions(), ", ")), true);
    options.opener.add_to(command);
    command.flag("--json", options.json, "Name the written file in JSON");
}

} // namespace trowel::cli
