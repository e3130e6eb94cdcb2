// Finds the cheapest set of chords. docs/figures.md describes the method.
#pragma once

#include "clicks/sweep_plan.hpp"

namespace trowel::clicks {

/// Empty if the budget or the memory runs out.
std::optional<std::vector<Cell>> cheapest_chords(std::span<const SweepStep> steps,
                                                 solver::Budget& budget, std::size_t max_bytes);

} // namespace trowel::clicks
