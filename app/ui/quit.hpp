#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Ends the program once all work is saved. If the disk is slow or refuses, it opens a screen that
/// says so. After a refusal, the Quit command on that screen means "Quit anyway".
void quit(Shell& shell);

} // namespace trowel::ui
