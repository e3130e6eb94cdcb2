// Widths that follow the text, which is longer in some languages than in others.
#pragma once

#include <algorithm>
#include <span>
#include <string>

#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// A dropdown's width that cuts none of its choices short.
inline float width_for_choices(const Gui& gui, std::span<const std::string> labels, float least) {
    const float around = ImGui::GetStyle().FramePadding.x + gui.px(26);
    for (const std::string& label : labels)
        least = std::max(least, std::ceil(gui.fonts[Type::Body].measure(label).x + around));
    return least;
}

} // namespace trowel::ui
