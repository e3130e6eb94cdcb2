#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Ends the program. If that would lose work that the disk refuses, it asks first, and
/// a second call is the answer.
void quit(Shell& shell);

} // namespace trowel::ui
