// The switches that change the rules. The side panel has them for the mouse, and a menu for the
// keyboard.
#pragma once

#include "ui/screens/screen.hpp"

namespace trowel::ui {

void draw_aids(Gui& gui, model::Services& services);
void draw_aid_menu_items(Gui& gui, model::Services& services, bool enabled);

} // namespace trowel::ui
