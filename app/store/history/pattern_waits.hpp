// The patterns at which the player pauses, across the history.
#pragma once

#include "coach/pace.hpp"
#include "store/history/history.hpp"

namespace trowel::store {

inline constexpr int games_read_for_patterns = 200;

struct PatternWaits {
    int games = 0;
    std::vector<PatternWait> slowest_first;
};

/// From the latest games that count for the records.
Result<PatternWaits> pattern_waits(History& history, const Control& control = {});

} // namespace trowel::store
