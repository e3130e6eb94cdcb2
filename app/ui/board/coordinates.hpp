// Column letters above the board and row numbers on its left.
#pragma once

#include "ui/board/camera.hpp"
#include "ui/board/scene.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// What is left of the view for the board itself.
ImRect view_within_coordinates(const Gui& gui, const Scene& scene, ImRect view);
void draw_coordinates(const Gui& gui, const Camera& camera, const Scene& scene);

} // namespace trowel::ui
