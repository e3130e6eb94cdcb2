// The one entry to Field school: the course, practice, and the way to a class.
#pragma once

#include "school/assignment.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Goes back to it if it is open already.
void open_field_school(Shell& shell);
/// The form where the student gives their name, with the code filled in.
void open_assignment(Shell& shell, const school::Assignment& assignment);

} // namespace trowel::ui
