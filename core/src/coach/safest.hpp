#pragma once

#include <trowel/solver.hpp>

#include "board/cells.hpp"

namespace trowel {

/// The first covered cell with the lowest risk. Its risk is 1 if only mines are left.
inline Choice safest_cell(const Position& position, const Odds& odds) {
    Choice safest{.risk = 1, .exact = odds.exact};
    for (const Cell cell : every_cell(position.size())) {
        if (position.is_open(cell) || odds.risk[cell] >= safest.risk) continue;
        safest.cell = cell;
        safest.risk = odds.risk[cell];
    }
    return safest;
}

} // namespace trowel
