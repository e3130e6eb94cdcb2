// The user guide, read inside the window. cmake/guide.py makes it from assets/guide.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

std::unique_ptr<Screen> make_guide_screen();

} // namespace trowel::ui
