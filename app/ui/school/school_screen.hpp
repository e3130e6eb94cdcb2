// The one entry to Field school: the course, practice, and the way to a class.
#pragma once

#include "ui/shell.hpp"

namespace trowel::ui {

void open_field_school(Shell& shell);

} // namespace trowel::ui
