// Rules out the cells on which some shortest solution does not chord.
#pragma once

#include "clicks/units.hpp"
#include "solver/budget.hpp"

namespace trowel::clicks {

/// Row by row. If the budget runs out, some that could be ruled out remain.
std::vector<Cell> chord_candidates(const Units& units, solver::Budget& budget);

} // namespace trowel::clicks
