#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Asks for a name and a format, writes the game, and tells the player how that went.
void save_game_as(Shell& shell, Recording game);

} // namespace trowel::ui
