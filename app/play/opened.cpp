#include "play/opened.hpp"

#include "codes/code.hpp"
#include "store/io/game_files.hpp"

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

bool Opened::is_board() const {
    const auto* game = std::get_if<Recording>(&content);
    return game != nullptr ? game->inputs.empty() : std::holds_alternative<Deal>(content);
}

Result<Opened> open_code(std::string_view text) {
    const auto opened = [&](auto content) { return Opened{std::string(text), content}; };
    return looks_like_code(assignment_code, text) ? school::read_assignment_code(text).map(opened)
                                                  : read_share_code(text).map(opened);
}

Result<Opened> open_path_or_id(const std::string& text) {
    if (store::is_code(text)) return open_code(text);
    return store::open_source(text).and_then(content_of);
}

Result<Opened> open_pasted(const std::string& text) {
    if (looks_like_any_code(text)) return open_code(text);
    return formats::identify(text).and_then(
        [&](formats::Format format) { return content_of({"Pasted text", text, format}); });
}

} // namespace trowel::play
