// The controls of the form in which an instructor makes an assignment.
#pragma once

#include <span>

#include "model/school/assignment_form.hpp"
#include "school/lesson.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

void draw_assignment_form(Gui& gui, model::AssignmentForm& form,
                          std::span<const school::Lesson> course);

/// "What a number says; The 1-2 pattern".
std::string lesson_titles(Mode mode, const school::Lessons& lessons,
                          std::span<const school::Lesson> course);

} // namespace trowel::ui
