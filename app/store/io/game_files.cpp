#include "store/io/game_files.hpp"

#include <fmt/format.h>

#include "codes/code.hpp"
#include "codes/share_code.hpp"
#include "formats/text.hpp"
#include "formats/trowel_file.hpp"
#include "store/io/files.hpp"

namespace trowel::store {

namespace {

auto naming(std::string name) {
    return [name = std::move(name)](const Error& error) {
        return Error{fmt::format("{}: {}", name, error.message)};
    };
}

bool is_game_id(const std::string& text) {
    std::error_code ignored;
    return !std::filesystem::exists(text, ignored) && !formats::format_named(text) &&
           formats::identify(text) == formats::Format::TathamId;
}

Result<GameSource> source_from_code(const std::string& code) {
    const auto deal = read_share_code(code);
    return deal.and_then([](const Deal& read) { return game_from(read); })
        .map([&](const Game& game) {
            return GameSource{code, formats::write_trowel({.rules = game.rules(),
                                                           .layout = game.layout(),
                                                           .origin = Origin::KnownBoard,
                                                           .code = share_code(game),
                                                           .first_click = deal->start})};
        });
}

} // namespace

Result<Recording> GameSource::game() const {
    return formats::read(bytes, format).map_error(naming(name));
}

Result<formats::MineFile> GameSource::position() const {
    const auto found = formats::read_mine_file(bytes);
    const auto real = found ? format : formats::identify(bytes).value_or(format);
    if (real != format)
        return fail(
            fmt::format("{}: is named as .mine but its content is {}; correct its extension", name,
                        title_of(real)));
    return found.map_error(naming(name));
}

bool is_code(const std::string& text) {
    std::error_code ignored;
    return !std::filesystem::exists(text, ignored) && looks_like_any_code(text);
}

Result<GameSource> open_source(const std::string& path_or_id) {
    // For an assignment code this fails, with a message that says what it is.
    if (is_code(path_or_id)) return source_from_code(path_or_id);
    if (is_game_id(path_or_id)) {
        constexpr std::size_t shown = 40;
        const std::string name = formats::printable(formats::trimmed(path_or_id));
        return GameSource{name.size() > shown ? name.substr(0, shown) + "..." : name, path_or_id,
                          formats::Format::TathamId};
    }
    auto bytes = read_file(path_or_id, formats::max_file_bytes);
    if (!bytes) return tl::unexpected(bytes.error());
    return formats::identify(*bytes, path_or_id)
        .map([&](formats::Format format) {
            return GameSource{path_or_id, std::move(*bytes), format};
        })
        .map_error(naming(path_or_id));
}

Result<Recording> load_game(const std::string& path_or_id) {
    return open_source(path_or_id).and_then(&GameSource::game);
}

Result<std::string> bytes_for_file(const std::filesystem::path& path, const Recording& game) {
    const auto format = formats::format_named(path.string());
    if (!format)
        return fail(fmt::format("{}: its extension must be .trowel, .evf, .rawvf, .mbf or .mine",
                                path.string()));
    return formats::write(game, *format).map_error(naming(path.string()));
}

Result<void> save_game(const std::filesystem::path& path, const Recording& game) {
    return bytes_for_file(path, game).and_then([&](const std::string& bytes) {
        return write_file(path, bytes);
    });
}

} // namespace trowel::store
