// The user guide, read inside the window. cmake/guide.py makes it from assets/guide.
#pragma once

#include "ui/shell.hpp"

namespace trowel::ui {

/// Opens at the page with this title, or else at the first.
std::unique_ptr<Screen> make_guide_screen(std::string_view title = {});

} // namespace trowel::ui
