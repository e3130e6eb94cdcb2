// The true minimum of clicks for a board whose mines are known.
#pragma once

#include <vector>

#include "game/recording.hpp"

namespace trowel::clicks {

struct Limits {
    /// A few seconds' worth.
    std::int64_t steps = 2'000'000'000;
    /// For the search's states. The board's own tables come on top.
    std::size_t bytes = std::size_t{128} << 20;
};

/// A shortest way to clear the board, where empty areas open by themselves.
Result<std::vector<Intent>> fewest_clicks(const Layout& layout, Limits limits = {},
                                          const Control& control = {});

/// The recording's board played by those clicks, two a second, to be watched as a replay.
Recording played_by(std::span<const Intent> clicks, const Recording& board);

} // namespace trowel::clicks
