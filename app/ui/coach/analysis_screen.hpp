// A position with its odds and hints, and with every cell editable.
#pragma once

#include "formats/mine_file.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// `name` is for the heading, such as the file's.
void open_analysis(Shell& shell, formats::MineFile file, std::string name);

/// A copy of the game's position. A game that is not over is marked as assisted.
void analyse_game(Shell& shell);

} // namespace trowel::ui
