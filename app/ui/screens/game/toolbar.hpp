// Above the board: the counter, the clock, and the buttons that act on the game.
#pragma once

#include "ui/screens/screen.hpp"

namespace trowel::ui {

/// Returns the command of the button that was pressed.
std::optional<model::Command> draw_toolbar(Gui& gui, model::Services& services, bool zoomed);

} // namespace trowel::ui
