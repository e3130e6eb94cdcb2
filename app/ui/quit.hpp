#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Ends the program once all work is saved. If the disk is slow or refuses, it opens a screen that
/// says so, where the Quit command insists.
void quit(Shell& shell);

} // namespace trowel::ui
