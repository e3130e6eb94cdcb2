// Dig's artwork: soil, stakes and what lies buried.
#pragma once

#include "ui/widgets/pen.hpp"

namespace trowel::ui {

void draw_soil(const Pen& pen, Colour soil, int variant);
void draw_stake(const Pen& pen, Colour post, Colour tag);
/// An amphora, a coin, a bone or an arrowhead.
void draw_find(const Pen& pen, int kind);
void draw_broken_find(const Pen& pen, int kind, Colour ground);

} // namespace trowel::ui
