#pragma once

#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// A burst over the board that began at `start`. It only draws, so it is never in a click's way.
void draw_confetti(Gui& gui, ImRect board, Instant start, int pieces);

} // namespace trowel::ui
