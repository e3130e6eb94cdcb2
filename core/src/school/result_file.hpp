// The file that a student hands in. docs/field-school.md gives its bytes.
#pragma once

#include <string>
#include <string_view>

#include "school/assignment.hpp"
#include "text/translate.hpp"

namespace trowel::school {

inline constexpr std::string_view result_extension = ".trowel-result";
inline constexpr std::size_t max_result_bytes = std::size_t{8} << 20;
inline constexpr std::size_t max_attempts = 10'000;

/// Refuses work that read_result would refuse, such as work past the limits above.
Result<std::string> write_result(const StudentWork& work);
/// Errors call the file `name`.
Result<StudentWork> read_result(std::string_view bytes,
                                std::string_view name = tr("The result file"));
bool looks_like_result(std::string_view bytes);

/// Such as a student's name or a title, made safe on every file system.
std::string safe_file_name(std::string name);
/// "Ada - Week 3", or with the code for want of a title.
std::string result_file_stem(const StudentWork& work);

} // namespace trowel::school
