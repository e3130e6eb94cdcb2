// An instructor's side of an assignment: making the code, the worksheet, and the way to grading.
#pragma once

#include <memory>

#include "store/school/school_record.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

std::unique_ptr<Screen> make_instructor_screen(Shell& shell, store::SchoolFile& file);

} // namespace trowel::ui
