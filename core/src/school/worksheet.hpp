// An assignment on paper.
#pragma once

#include <string>

#include "school/assignment.hpp"

namespace trowel::school {

/// One self-contained web page: a puzzle from each site, taken where its technique is needed, and
/// from a new sheet on an answer key that explains each.
Result<std::string> worksheet(const Assignment& assignment, bool with_key = true,
                              const Control& control = {});
bool looks_like_worksheet(std::string_view bytes);

} // namespace trowel::school
