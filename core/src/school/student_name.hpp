// A student's name, and when two spellings mean the same person.
#pragma once

#include <string>
#include <string_view>

#include <trowel/result.hpp>

namespace trowel::school {

/// The name on one line with single spaces, or why it will not do.
Result<std::string> student_name(std::string_view typed);

/// Equal whatever the letter case, spacing, Unicode form, and kind of apostrophe or hyphen.
std::string name_key(std::string_view name);
/// Also equal whatever the order of the words, as for "King, Ada" and "Ada King".
std::string unordered_name_key(std::string_view name);

inline bool same_name(std::string_view one, std::string_view other) {
    return name_key(one) == name_key(other);
}

} // namespace trowel::school
