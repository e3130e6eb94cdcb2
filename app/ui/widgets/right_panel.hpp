// The panel to the right of a board: a part that scrolls, and rows of buttons at its foot.
#pragma once

#include <functional>

#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// Goes beside the last item, and takes all the room that is left.
void draw_right_panel(Gui& gui, const std::function<void()>& body, int button_rows,
                      const std::function<void()>& buttons);

} // namespace trowel::ui
