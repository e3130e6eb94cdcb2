// Above the board: the counter, the clock, and the buttons that act on the game.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Returns the command of the button that was pressed.
std::optional<play::Command> draw_toolbar(Shell& shell, bool zoomed);

} // namespace trowel::ui
