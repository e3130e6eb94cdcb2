// The odds overlay: a colour and a percentage on each covered cell that touches a number, and one
// figure for all the others.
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

/// The hints' green and red where it is certain, and paler shades through cream in between.
Colour odds_colour(double risk);

void draw_odds_overlay(ImDrawList& list, Gui& gui, const Camera& camera, const Scene& scene);

} // namespace trowel::ui
