// Where a line may end. ImGui knows only of spaces, and Chinese has none.
#pragma once

#include <functional>
#include <string_view>
#include <vector>

namespace trowel::ui {

/// A Han or kana letter, or full-width punctuation.
bool is_east_asian(char32_t letter);

/// The start of the text, up to the first place where a line may end: a word with the spaces after
/// it, or a Han letter with the punctuation that clings to it.
std::string_view first_unbroken(std::string_view text);

std::string_view without_end_spaces(std::string_view text);

using TextWidth = std::function<float(std::string_view)>;

/// The longest start of the text, in whole letters, that is no wider than `width`.
std::string_view start_that_fits(std::string_view text, float width, const TextWidth& width_of);

/// Parted at each '\n', and wrapped unless `width` is 0. A word wider than a line is cut.
std::vector<std::string_view> wrapped_lines(std::string_view text, float width,
                                            const TextWidth& width_of);

} // namespace trowel::ui
