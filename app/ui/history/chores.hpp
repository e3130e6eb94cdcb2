// Import, export, backup and restore.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Their buttons, or the progress of the one that is running, at the right of the current row.
void draw_chores(Shell& shell);

} // namespace trowel::ui
