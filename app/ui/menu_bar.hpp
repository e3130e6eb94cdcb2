#pragma once

#include "ui/shell.hpp"

namespace trowel::ui {

/// Returns the command that was chosen. `open_first` drops the first menu down for the keyboard.
std::optional<play::Command> draw_menu_bar(Shell& shell, bool open_first);

} // namespace trowel::ui
