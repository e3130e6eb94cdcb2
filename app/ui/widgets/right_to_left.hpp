// Arabic and Hebrew for ImGui, which draws each letter alone and from the left.
#pragma once

#include <string>
#include <string_view>

namespace trowel::ui {

/// False in a build without FriBidi, where drawing_order changes nothing.
bool can_reorder_letters();

bool has_right_to_left(std::string_view text);

/// One line's letters from left to right, the Arabic ones in their joined forms. The line as a
/// whole runs from the left, as the interface does.
std::string drawing_order(std::string_view line);

} // namespace trowel::ui
