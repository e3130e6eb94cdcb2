// A class's grades as a table: a line of sums for each student, then a line for each site.
#pragma once

#include <array>
#include <string>
#include <vector>

#include "school/grade.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

struct GradeLine {
    std::array<std::string, 8> cells;
    /// A student's sums, rather than one site.
    bool sums = false;
    bool completed = false;
};

std::vector<GradeLine> grade_lines(const school::Grades& grades);
/// Returns the line that was clicked.
std::optional<int> draw_grade_table(Gui& gui, const std::vector<GradeLine>& lines);

} // namespace trowel::ui
