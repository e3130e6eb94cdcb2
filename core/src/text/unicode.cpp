#include "text/unicode.hpp"

#include <array>
#include <cstdlib>
#include <memory>

#include <utf8proc.h>

namespace trowel {

namespace {

constexpr char32_t replacement_character = 0xfffd;

const utf8proc_uint8_t* bytes_of(std::string_view text) {
    return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

utf8proc_category_t category_of(char32_t letter) {
    return utf8proc_category(static_cast<utf8proc_int32_t>(letter));
}

/// Text that is not valid stays as it is.
std::string fold_with(std::string_view text, utf8proc_option_t more) {
    const auto options =
        static_cast<utf8proc_option_t>(UTF8PROC_STABLE | UTF8PROC_COMPOSE | UTF8PROC_COMPAT |
                                       UTF8PROC_CASEFOLD | UTF8PROC_IGNORE | more);
    utf8proc_uint8_t* mapped = nullptr;
    const auto length = utf8proc_map(bytes_of(text), std::ssize(text), &mapped, options);
    const std::unique_ptr<utf8proc_uint8_t, void (*)(void*)> owner(mapped, std::free);
    return length < 0 ? std::string(text) : std::string(mapped, mapped + length);
}

} // namespace

std::u32string code_points(std::string_view text) {
    std::u32string letters;
    while (!text.empty()) {
        utf8proc_int32_t letter = 0;
        const auto length = utf8proc_iterate(bytes_of(text), std::ssize(text), &letter);
        letters += length > 0 ? static_cast<char32_t>(letter) : replacement_character;
        text.remove_prefix(length > 0 ? static_cast<std::size_t>(length) : 1);
    }
    return letters;
}

std::string utf8_of(std::u32string_view letters) {
    std::string text;
    for (const char32_t letter : letters) {
        const auto number = static_cast<utf8proc_int32_t>(letter);
        std::array<utf8proc_uint8_t, 4> bytes{};
        const auto length = utf8proc_encode_char(
            utf8proc_codepoint_valid(number) ? number : utf8proc_int32_t{replacement_character},
            bytes.data());
        text.append(bytes.begin(), bytes.begin() + length);
    }
    return text;
}

std::string folded(std::string_view text) {
    return fold_with(text, UTF8PROC_STABLE);
}

std::string sort_key(std::string_view text) {
    return fold_with(text, UTF8PROC_STRIPMARK);
}

char32_t capital_of(char32_t letter) {
    return static_cast<char32_t>(utf8proc_toupper(static_cast<utf8proc_int32_t>(letter)));
}

bool is_letter(char32_t letter) {
    const utf8proc_category_t category = category_of(letter);
    return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO;
}

bool is_blank(char32_t letter) {
    const utf8proc_category_t category = category_of(letter);
    return category >= UTF8PROC_CATEGORY_ZS && category <= UTF8PROC_CATEGORY_CC;
}

bool is_dash(char32_t letter) {
    return category_of(letter) == UTF8PROC_CATEGORY_PD || letter == U'\u2212';
}

std::string single_spaced(std::string_view text) {
    std::u32string line;
    for (const char32_t letter : code_points(text)) {
        if (!is_blank(letter))
            line += letter;
        else if (!line.empty() && !line.ends_with(' '))
            line += ' ';
    }
    if (line.ends_with(' ')) line.pop_back();
    return utf8_of(line);
}

} // namespace trowel
