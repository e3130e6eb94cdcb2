// What stands in for the board while it cannot be played: paused, or still being dealt.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

bool board_is_covered(const Shell& shell);
void draw_board_cover(Shell& shell, ImVec2 size);

} // namespace trowel::ui
