// The few layouts behind a guess, side by side, so that its risk can be counted.
#pragma once

#include "ui/board/scene.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// Draws the scene's layouts in part of `room`, and returns what is left for the board.
ImRect draw_layout_gallery(Gui& gui, const Scene& scene, ImRect room);

} // namespace trowel::ui
