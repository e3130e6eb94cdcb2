// A board part of the way through, where the simpler techniques have run out.
#pragma once

#include <optional>
#include <vector>

#include <trowel/board.hpp>

namespace trowel::school {

struct Stage {
    Position position;
    /// Every mine proved on the way, row by row.
    std::vector<Cell> flags;
};

/// Plays from `start` with every technique up to `mastered`; with none, only the opening spreads.
Stage play_until_stuck(const Layout& layout, Cell start, std::optional<Technique> mastered);

/// The technique just below this one.
constexpr std::optional<Technique> easier_than(Technique technique) {
    if (technique == Technique::Count) return std::nullopt;
    return static_cast<Technique>(static_cast<int>(technique) - 1);
}

} // namespace trowel::school
