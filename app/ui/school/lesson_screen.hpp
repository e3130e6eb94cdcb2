// The course: a lesson's text and examples, its exercises, and on to the next lesson.
#pragma once

#include <memory>
#include <vector>

#include "school/lesson.hpp"
#include "store/school/school_record.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

std::unique_ptr<Screen> make_lesson_screen(Shell& shell, store::SchoolFile& file,
                                           std::vector<school::Lesson> course, school::Topic first);

/// A dot for each exercise that a lesson asks for, ending at `right`.
void draw_score(Kit& kit, ImVec2 right, int score);

} // namespace trowel::ui
