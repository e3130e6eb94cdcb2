#pragma once

#include <string>

#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// A choice takes effect at once, and replaces that of --language.
void draw_language_row(Gui& gui, std::string& setting, float width);

} // namespace trowel::ui
