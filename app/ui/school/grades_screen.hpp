// The table of a class's grades.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "school/assignment.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Grades the `expected` assignment if any file is for it, and otherwise the commonest one.
std::unique_ptr<Screen> make_grades_screen(Shell& shell, const std::filesystem::path& folder,
                                           std::optional<school::Assignment> expected);

} // namespace trowel::ui
