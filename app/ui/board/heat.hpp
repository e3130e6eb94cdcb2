// The odds overlay: a colour and a percentage on each covered cell.
#pragma once

#include <string>

#include "ui/board/camera.hpp"
#include "ui/board/scene.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

/// Whether the heat may fill the whole cell.
constexpr bool shows_heat(play::Face face) {
    return face == play::Face::Covered || face == play::Face::Question;
}

/// From blue for safe through cream to orange for a mine, which colour-blind eyes can follow too.
Colour heat_colour(double risk);

void draw_heat(ImDrawList& list, const Kit& kit, const Camera& camera, const Scene& scene);

} // namespace trowel::ui
