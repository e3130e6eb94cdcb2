// A student's mistakes in assignments, which the history does not hold.
#pragma once

#include <filesystem>
#include <vector>

#include "school/mistakes.hpp"

namespace trowel::store {

/// From the latest attempts that are kept in that folder, latest first.
std::vector<school::Mistake> assignment_mistakes(const std::filesystem::path& folder,
                                                 std::string_view student,
                                                 const Control& control = {});

} // namespace trowel::store
