// The risk of every unknown cell: counted where the budget allowed, and estimated elsewhere.
#pragma once

#include <vector>

#include "solver/budget.hpp"
#include "solver/field.hpp"
#include "solver/tally.hpp"

namespace trowel::solver {

/// By spot, for a tally of this field that is not exact. An estimate is never 0 or 1.
std::vector<double> estimate_risks(const Field& field, const Tally& tally, const Budget& budget);

} // namespace trowel::solver
