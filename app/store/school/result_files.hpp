// Result files on disk: a folder that was handed in, and its grades.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include <nlohmann/json_fwd.hpp>

#include "school/gradebook.hpp"

namespace trowel::store {

/// Takes files, and folders with all the result files below them. What cannot be read is among the
/// hand-ins, with the reason.
std::vector<school::HandIn> collect_hand_ins(const std::vector<std::filesystem::path>& paths,
                                             const Control& control = {});

/// A header, and a row for each student and site.
std::string grades_csv(const school::Grades& grades);

/// The fields of one student's row, for JSON and CSV alike.
nlohmann::ordered_json gradebook_fields(const school::Grades& grades,
                                        const school::GradebookRow& row);
/// A header, and a row for each student.
std::string gradebook_csv(const school::Grades& grades, const school::Gradebook& book);

Result<school::RosterReading> read_roster_file(const std::filesystem::path& path,
                                               const std::string& code_page);

} // namespace trowel::store
