// Metasweeper's .evfs: several EVF files in one.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace trowel::formats {

inline constexpr std::size_t max_games_in_set = 100'000;

/// Each game stays as bytes until it is needed, so that a bad one does not spoil the others.
struct EvfSet {
    /// Never empty.
    std::vector<std::string> games;
};

/// Faults are Refusals.
EvfSet read_evf_set(std::string_view bytes);

} // namespace trowel::formats
