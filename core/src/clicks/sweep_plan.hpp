// The order in which candidates are decided, and what is half decided at each step.
#pragma once

#include <optional>

#include "clicks/units.hpp"
#include "solver/budget.hpp"

namespace trowel::clicks {

/// A set of the mines, cells and openings that are half decided. Each holds one bit for that long.
using Slots = std::uint64_t;

/// Deciding whether to chord on one cell.
struct SweepStep {
    Cell cell;
    /// What its chord flags and solves.
    Slots mines = 0;
    Slots lone = 0;
    /// A group that reaches one of these takes the cell in: the cell itself and its openings.
    Slots joins = 0;
    /// The undecided cells that it would open. None is on the rim of one of its openings.
    Slots reaches = 0;
    /// Its own slot, and those of the openings that no earlier step touched.
    Slots own = 0;
    Slots new_openings = 0;
    /// Those that no later step touches.
    Slots closed = 0;
    /// After this step: each opening, with the undecided cells on its rim.
    std::vector<std::pair<Slots, Slots>> rims;
};

/// Empty if no order that was tried keeps within 64 slots, or if the budget runs out.
std::optional<std::vector<SweepStep>>
plan_sweep(const Units& units, std::span<const Cell> candidates, solver::Budget& budget);

} // namespace trowel::clicks
