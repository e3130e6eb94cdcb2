// Statistics and the list of past games, with import, export, backup and restore.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Goes back to the screen if it is open already.
void open_history(Shell& shell);

} // namespace trowel::ui
