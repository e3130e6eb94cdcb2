// The risk of every unknown cell: counted where the budget allowed, and estimated elsewhere.
#pragma once

#include <vector>

#include "solver/budget.hpp"
#include "solver/constraints.hpp"
#include "solver/layout_counts.hpp"

namespace trowel::solver {

/// By spot, where the counts of these constraints are not exact. An estimate is from 2% to 98%,
/// unless the true risk is known to be within 20 points of it.
std::vector<double> estimate_risks(const Constraints& constraints, const LayoutCounts& counts,
                                   const Budget& budget);

} // namespace trowel::solver
