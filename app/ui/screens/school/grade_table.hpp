// A gradebook as a table: a row for each student, with a cell for each site.
#pragma once

#include "school/gradebook.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

struct GradeClick {
    int row = 0;
    /// If it was on a site's cell.
    std::optional<int> site;
};

/// Takes the room that is left, and makes its rows lower if that fits the whole class.
std::optional<GradeClick> draw_grade_table(Gui& gui, const school::Assignment& assignment,
                                           const school::Gradebook& book,
                                           std::optional<int> selected);

/// What the cells mean.
void draw_grade_legend(Gui& gui);

} // namespace trowel::ui
