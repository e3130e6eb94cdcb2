#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Ends the program. If that would lose games or assignment work that the disk has refused, it asks
/// first, and a second call is the answer.
void quit(Shell& shell);

} // namespace trowel::ui
