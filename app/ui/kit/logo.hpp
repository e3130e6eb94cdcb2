#pragma once

#include "ui/kit/kit.hpp"

namespace trowel::ui {

/// The trowel of assets/trowel.svg, the program's name, and a line beneath it.
void draw_masthead(Kit& kit, std::string_view line);

} // namespace trowel::ui
