// A position as an SVG picture that reads well in black and white.
#pragma once

#include <string>
#include <string_view>

#include "school/exercise.hpp"

namespace trowel::school {

/// The rules for the classes that diagram() uses.
extern const std::string_view diagram_style;

/// Shows the exercise's view, with rows and columns numbered from 1.
std::string diagram(Mode mode, const Exercise& exercise, const Highlights& highlights,
                    double cell_millimetres);

} // namespace trowel::school
