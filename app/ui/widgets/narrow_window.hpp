// A window as narrow as a phone, in which what stands side by side goes one above the other.
#pragma once

#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// In pixels at a scale of 1.
inline constexpr float narrow_below = 720;
inline constexpr float narrowest_window = 440;
/// Of a phone held sideways.
inline constexpr float lowest_window = 450;

inline bool narrow_window(const Gui& gui) {
    return ImGui::GetIO().DisplaySize.x < gui.px(narrow_below);
}

} // namespace trowel::ui
