// The switches that change the rules. The side panel has them for the mouse, and a menu for the
// keyboard.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

void draw_aids(Shell& shell);
void draw_aid_menu_items(Shell& shell, bool enabled);

} // namespace trowel::ui
