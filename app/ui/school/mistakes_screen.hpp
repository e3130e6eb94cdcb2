// Practise my mistakes.
#pragma once

#include <memory>

#include "store/school/school_record.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

std::unique_ptr<Screen> make_mistakes_screen(Shell& shell, store::SchoolFile& file);

} // namespace trowel::ui
