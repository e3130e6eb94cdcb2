// The buttons at the foot of the side panel that lead away from the game.
#pragma once

#include "ui/shell.hpp"

namespace trowel::ui {

void draw_entries(Shell& shell);

} // namespace trowel::ui
