#include "ui/widgets/line_breaks.hpp"

#include <algorithm>

#include "ui/widgets/imgui.hpp"

namespace trowel::ui {

namespace {

constexpr std::u32string_view never_last = U"([{<“‘«¿¡（［｛〈《「『【〔〖￥$#";
constexpr std::u32string_view never_first =
    U")]}>”’».,:;!?%…—·/、。，．：；！？％）］｝〉》」』】〕〗～・ー々";

struct Letter {
    char32_t code;
    std::size_t bytes;
};

Letter first_letter(std::string_view text) {
    unsigned code = static_cast<unsigned char>(text[0]);
    const int bytes =
        code < 0x80 ? 1 : ImTextCharFromUtf8(&code, text.data(), text.data() + text.size());
    return {code, std::clamp<std::size_t>(bytes, 1, text.size())};
}

// Unicode's full rules would also part "Ctrl+Z", "3BV/s" and "--seed", so other scripts break only
// at spaces.
bool may_break_between(char32_t before, char32_t after) {
    constexpr char32_t no_break_space = 0xa0;
    if (after == ' ' || after == no_break_space || before == no_break_space) return false;
    const bool clings = never_first.find(after) != std::u32string_view::npos;
    if (before == ' ') return !clings || !is_east_asian(after);
    return (is_east_asian(before) || is_east_asian(after)) && !clings &&
           never_last.find(before) == std::u32string_view::npos;
}

/// Never empty, unless the text is.
std::string_view first_line(std::string_view text, float width, const TextWidth& width_of) {
    std::size_t end = 0;
    for (float used = 0; end < text.size();) {
        const std::string_view piece = first_unbroken(text.substr(end));
        const std::string_view word = without_end_spaces(piece);
        used += width_of(word);
        if (used > width) break;
        used += width_of(piece.substr(word.size()));
        end += piece.size();
    }
    if (end > 0 || text.empty()) return text.substr(0, end);
    const std::string_view part = start_that_fits(first_unbroken(text), width, width_of);
    return part.empty() ? text.substr(0, first_letter(text).bytes) : part;
}

} // namespace

bool is_east_asian(char32_t letter) {
    return (letter >= 0x2e80 && letter <= 0x9fff) || (letter >= 0xf900 && letter <= 0xfaff) ||
           (letter >= 0xfe30 && letter <= 0xfe4f) || (letter >= 0xff00 && letter <= 0xffe6) ||
           (letter >= 0x20000 && letter <= 0x3ffff);
}

std::string_view first_unbroken(std::string_view text) {
    std::size_t end = 0;
    for (char32_t before = 0; end < text.size();) {
        const Letter letter = first_letter(text.substr(end));
        if (end > 0 && may_break_between(before, letter.code)) break;
        before = letter.code;
        end += letter.bytes;
    }
    return text.substr(0, end);
}

std::string_view without_end_spaces(std::string_view text) {
    return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string_view start_that_fits(std::string_view text, float width, const TextWidth& width_of) {
    std::vector<std::size_t> ends;
    for (std::size_t end = 0; end < text.size();)
        ends.push_back(end += first_letter(text.substr(end)).bytes);
    // Whole starts are measured, since an Arabic letter's width depends on its neighbours.
    const auto too_wide = std::ranges::partition_point(
        ends, [&](std::size_t end) { return width_of(text.substr(0, end)) <= width; });
    return text.substr(0, too_wide == ends.begin() ? 0 : *(too_wide - 1));
}

std::vector<std::string_view> wrapped_lines(std::string_view text, float width,
                                            const TextWidth& width_of) {
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        std::string_view rest = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(rest.size() + 1, text.size()));
        if (width <= 0 || width_of(rest) <= width) {
            lines.push_back(rest);
            continue;
        }
        while (!rest.empty()) {
            const std::string_view line = first_line(rest, width, width_of);
            lines.push_back(without_end_spaces(line));
            rest.remove_prefix(std::min(rest.find_first_not_of(' ', line.size()), rest.size()));
        }
    }
    return lines;
}

} // namespace trowel::ui
