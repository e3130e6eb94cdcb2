#include "store/io/open.hpp"

#include <fmt/format.h>

#include "codes/code.hpp"
#include "school/result_file.hpp"
#include "store/io/folders.hpp"

namespace trowel::store {

namespace fs = std::filesystem;

namespace {

Result<Opened> open_bytes(std::string_view bytes, const ReadOptions& options) {
    if (school::looks_like_result(bytes))
        return school::read_result(bytes, options.name).map([&](school::StudentWork work) {
            return Opened{options.name, std::move(work), "result file"};
        });
    return formats::read_any(bytes, options).map([&](formats::File file) {
        Opened opened{options.name, {}, title_of(file.format), file.note};
        std::visit([&](auto& content) { opened.content = std::move(content); }, file.content);
        return opened;
    });
}

std::string shortened(std::string_view text) {
    constexpr std::size_t shown = 40;
    return formats::decode_name(text.substr(0, shown)) + (text.size() > shown ? "..." : "");
}

/// "a%20b" is "a b".
std::string percent_decoded(std::string_view address) {
    std::string text;
    for (std::size_t at = 0; at < address.size(); ++at) {
        const auto byte = address[at] == '%'
                              ? formats::whole_number<std::uint8_t>(address.substr(at + 1, 2), 16)
                              : std::nullopt;
        text += byte ? static_cast<char>(*byte) : address[at];
        if (byte) at += 2;
    }
    return text;
}

} // namespace

bool Opened::is_board() const {
    const auto* recording = std::get_if<Recording>(&content);
    return recording != nullptr ? recording->inputs.empty() : std::holds_alternative<Deal>(content);
}

Result<Recording> Opened::game() const {
    if (const auto* recording = std::get_if<Recording>(&content)) return *recording;
    if (std::holds_alternative<MineFile>(content))
        return tl::unexpected(formats::position_is_no_game(name));
    if (std::holds_alternative<school::StudentWork>(content))
        return file_error(path_from_utf8(name), "is a result file, not a game: grade it, or open "
                                                "it in the window to carry on");
    const auto* deal = std::get_if<Deal>(&content);
    if (deal == nullptr) return fail("That is an assignment code, not a board code");
    return game_from(*deal).map([&](const Game& dealt) {
        return Recording{.rules = dealt.rules(),
                         .layout = dealt.layout(),
                         .origin = Origin::KnownBoard,
                         .code = share_code(dealt),
                         .first_click = deal->start};
    });
}

Result<Opened> open(std::string_view text, const OpenOptions& options) {
    if (const auto path = existing_path(text)) return open_file(*path, options);
    if (looks_like_any_code(text)) return open_code(text);
    const std::string_view line = formats::trimmed(text);
    const bool one_line = line.find_first_of("\r\n") == std::string_view::npos;
    // This looks like a path that does not exist. Opening it gives the system's reason.
    if (one_line && (formats::format_named(line) || line.find('/') != std::string_view::npos))
        return open_file(path_from_utf8(text), options);
    const auto format = formats::recognise(text);
    if (format == formats::Format::TathamId) return open_bytes(text, {shortened(line)});
    if (format && !one_line) return open_bytes(text, {"The pasted text", "UTF-8"});
    return fail(
        fmt::format("\"{}\" is no file, code, game ID, position or replay", shortened(line)));
}

Result<Opened> open_file(const fs::path& path, const OpenOptions& options) {
    return read_file(path, formats::max_file_bytes).and_then([&](const std::string& bytes) {
        return open_bytes(bytes, {utf8(path), options.code_page});
    });
}

Result<Opened> open_code(std::string_view text) {
    const auto opened = [&](auto content) { return Opened{std::string(text), content, "code"}; };
    return looks_like_code(assignment_code, text) ? school::read_assignment_code(text).map(opened)
                                                  : read_share_code(text).map(opened);
}

std::optional<fs::path> existing_path(std::string_view text) {
    constexpr std::size_t longest_path = 1 << 15;
    if (text.size() > longest_path) return std::nullopt;
    for (const fs::path& path : {path_from_utf8(text), typed_path(text, {})})
        if (std::error_code ignored; fs::exists(path, ignored)) return path;
    return std::nullopt;
}

fs::path typed_path(std::string_view text, const fs::path& base) {
    text = formats::trimmed(text);
    if (text.size() > 1 && text.front() == text.back() && (text[0] == '"' || text[0] == '\''))
        text = text.substr(1, text.size() - 2);
    fs::path path = base / path_from_utf8(text);
    if (text == "~" || text.starts_with("~/"))
        path = home_folder() += path_from_utf8(text.substr(1));
    for (const std::string_view root : {"file:///", "file://localhost/"})
        if (text.starts_with(root))
            path = path_from_utf8(percent_decoded(text.substr(root.size() - 1)));
    path = path.lexically_normal();
    return path.has_filename() ? path : path.parent_path();
}

} // namespace trowel::store
