// Letters, as opposed to bytes. All text here is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace trowel {

/// A byte that is not valid becomes U+FFFD.
std::u32string code_points(std::string_view text);
/// So does a number that is no code point.
std::string utf8_of(std::u32string_view letters);

/// The same for texts that differ only in letter case, Unicode form, width or invisible characters.
std::string folded(std::string_view text);
/// Folded and without accents, which puts Émile between Eli and Eva.
std::string sort_key(std::string_view text);

char32_t capital_of(char32_t letter);
bool is_letter(char32_t letter);
/// A space of any width, or a control character.
bool is_blank(char32_t letter);
bool is_dash(char32_t letter);

/// On one line, with single spaces between its words and none around them.
std::string single_spaced(std::string_view text);

} // namespace trowel
