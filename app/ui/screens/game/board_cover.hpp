// What stands in for the board while it cannot be played: paused, or still being dealt.
#pragma once

#include "ui/screens/screen.hpp"

namespace trowel::ui {

bool board_is_covered(Gui& gui, model::Services& services);
void draw_board_cover(Gui& gui, model::Services& services, ImVec2 size);

} // namespace trowel::ui
