#pragma once

#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// The trowel of assets/trowel.svg, the program's name, and a line beneath it.
void draw_masthead(Gui& gui, std::string_view line);

} // namespace trowel::ui
