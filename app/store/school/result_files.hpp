// Result files on disk: a student's work so far, a folder that was handed in, and its grades.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "school/grade.hpp"

namespace trowel::store {

Result<school::StudentWork> load_result(const std::filesystem::path& path);
Result<void> save_result(const std::filesystem::path& path, const school::StudentWork& work);

/// Where work in progress is kept. Students who share a computer each have their own file.
std::filesystem::path work_path(const std::filesystem::path& folder,
                                const school::StudentWork& work);

/// Takes files, and folders with all the result files below them. What cannot be read is among the
/// hand-ins, with the reason.
std::vector<school::HandIn> collect_hand_ins(const std::vector<std::string>& paths,
                                             const Control& control = {});

/// A header, and a row for each student and site.
std::string grades_csv(const school::Grades& grades);

} // namespace trowel::store
