// The odds overlay: a colour and a percentage on each covered cell.
#pragma once

#include <string>

#include "ui/board/camera.hpp"
#include "ui/board/scene.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// Whether the heat may fill the whole cell.
constexpr bool shows_odds(model::Face face) {
    return face == model::Face::Covered || face == model::Face::Question;
}

/// From blue for safe through cream to orange for a mine, which colour-blind eyes can follow too.
Colour odds_colour(double risk);

void draw_odds_overlay(ImDrawList& list, const Gui& gui, const Camera& camera, const Scene& scene);

} // namespace trowel::ui
