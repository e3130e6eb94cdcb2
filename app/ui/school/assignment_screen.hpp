// A student's side of an assignment: name and code, the list of sites, and the file to hand in.
#pragma once

#include <memory>

#include "store/school/school_record.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

std::unique_ptr<Screen> make_assignment_screen(Shell& shell, store::SchoolFile& file,
                                               std::string code);

} // namespace trowel::ui
