// Import, export, backup and restore.
#pragma once

#include "ui/screens/screen.hpp"

namespace trowel::ui {

/// Their buttons, or the progress of the one that is running, at the right of the current row.
void draw_history_tasks(Gui& gui, model::Services& services);

} // namespace trowel::ui
