// The names of a class, from a pasted list or a spreadsheet's CSV.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <trowel/result.hpp>

namespace trowel::school {

using Roster = std::vector<std::string>;

inline constexpr std::size_t max_roster_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_roster_names = 500;

struct RosterReading {
    /// Never empty.
    Roster names;
    /// Sentences on what had to be assumed.
    std::vector<std::string> notes;
};

/// Errors call it `name`. Text that is not Unicode is read in `code_page`, or else Windows-1252.
Result<RosterReading> read_roster(std::string_view bytes, std::string_view name,
                                  const std::string& code_page = {});

} // namespace trowel::school
