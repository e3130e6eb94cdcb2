#include "ui/widgets/right_to_left.hpp"

#include <algorithm>
#include <vector>

#ifdef TROWEL_FRIBIDI
#include <fribidi.h>
#endif

#include "text/unicode.hpp"

namespace trowel::ui {

namespace {

bool runs_from_right(char32_t letter) {
    return (letter >= 0x590 && letter <= 0x8ff) || (letter >= 0xfb1d && letter <= 0xfdff) ||
           (letter >= 0xfe70 && letter <= 0xfefc);
}

} // namespace

bool has_right_to_left(std::string_view text) {
    // Every text is asked in every frame, and few have the first byte of such a letter.
    const auto may_begin_one = [](unsigned char byte) {
        return (byte >= 0xd6 && byte <= 0xe0) || byte == 0xef;
    };
    return std::ranges::any_of(text, may_begin_one) &&
           std::ranges::any_of(code_points(text), runs_from_right);
}

#ifdef TROWEL_FRIBIDI

namespace {

/// In "NAME: 12 games" the number would count as part of the name, and be drawn on its left. A
/// mark before the number prevents that.
std::vector<FriBidiChar> with_names_ended(std::u32string_view line) {
    constexpr std::u32string_view separators = U":,·(：，（";
    std::vector<FriBidiChar> letters;
    bool after_name = false;
    bool separated = false;
    for (const char32_t letter : line) {
        if (after_name && separated && letter >= '0' && letter <= '9') {
            letters.push_back(FRIBIDI_CHAR_LRM);
            after_name = false;
        }
        if (is_letter(letter)) after_name = runs_from_right(letter);
        separated = !is_letter(letter) &&
                    (separated || separators.find(letter) != std::u32string_view::npos);
        letters.push_back(letter);
    }
    return letters;
}

/// These steer the order and the joining, or are left over from a ligature.
bool is_invisible(char32_t letter) {
    return (letter >= 0x200b && letter <= 0x200f) || (letter >= 0x202a && letter <= 0x202e) ||
           (letter >= 0x2066 && letter <= 0x2069) || letter == 0x61c || letter == 0xfeff;
}

} // namespace

bool can_reorder_letters() {
    return true;
}

std::string drawing_order(std::string_view line) {
    if (!has_right_to_left(line)) return std::string(line);
    std::vector<FriBidiChar> letters = with_names_ended(code_points(line));
    const auto count = static_cast<FriBidiStrIndex>(letters.size());
    std::vector<FriBidiCharType> types(letters.size());
    std::vector<FriBidiBracketType> brackets(letters.size());
    std::vector<FriBidiLevel> levels(letters.size());
    std::vector<FriBidiArabicProp> joins(letters.size());
    FriBidiParType direction = FRIBIDI_PAR_LTR;
    constexpr FriBidiFlags flags = FRIBIDI_FLAG_SHAPE_MIRRORING | FRIBIDI_FLAGS_ARABIC;

    fribidi_get_bidi_types(letters.data(), count, types.data());
    fribidi_get_bracket_types(letters.data(), count, types.data(), brackets.data());
    if (fribidi_get_par_embedding_levels_ex(types.data(), brackets.data(), count, &direction,
                                            levels.data()) == 0)
        return std::string(line);
    fribidi_get_joining_types(letters.data(), count, joins.data());
    fribidi_join_arabic(types.data(), count, levels.data(), joins.data());
    fribidi_shape(flags, levels.data(), count, joins.data(), letters.data());
    if (fribidi_reorder_line(flags, types.data(), count, 0, direction, levels.data(),
                             letters.data(), nullptr) == 0)
        return std::string(line);
    std::erase_if(letters, is_invisible);
    return utf8_of(std::u32string(letters.begin(), letters.end()));
}

#else

bool can_reorder_letters() {
    return false;
}

std::string drawing_order(std::string_view line) {
    return std::string(line);
}

#endif

} // namespace trowel::ui
