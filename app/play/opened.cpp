#include "play/opened.hpp"

#include "school/assignment.hpp"
#include "store/game_files.hpp"

namespace trowel::play {

namespace {

Result<Opened> content_of(const store::GameSource& source) {
    const auto opened = [&](auto content) {
        return Opened{std::filesystem::path(source.name).filename().string(), std::move(content)};
    };
    return source.format == formats::Format::Mine ? source.position().map(opened)
                                                  : source.game().map(opened);
}

} // namespace

std::optional<Error> refuse_assignment_code(std::string_view text) {
    if (!school::read_assignment_code(text)) return std::nullopt;
    return Error{"That is an assignment code. Enter it in Field school, under Do an assignment"};
}

Result<Opened> open_path_or_id(const std::string& text) {
    if (auto refusal = refuse_assignment_code(text)) return tl::unexpected(*refusal);
    return store::open_source(text).and_then(content_of);
}

Result<Opened> open_pasted(const std::string& text) {
    return formats::identify(text).and_then(
        [&](formats::Format format) { return content_of({"Pasted text", text, format}); });
}

} // namespace trowel::play
