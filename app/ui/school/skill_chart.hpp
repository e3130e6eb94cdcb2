// Accuracy and speed for each skill, as two columns of bars.
#pragma once

#include "school/progress.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

/// Takes the width that is left.
void draw_skill_chart(Kit& kit, const school::Progress& progress);

} // namespace trowel::ui
