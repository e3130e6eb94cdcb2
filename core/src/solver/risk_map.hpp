// The risk of each cell, copied out of the counts because looking ahead overwrites them.
#pragma once

#include <vector>

#include "solver/constraints.hpp"
#include "solver/layout_counts.hpp"

namespace trowel::solver {

struct RiskMap {
    static constexpr int in_sea = -1;

    /// The cells that the counts find certain must already be decided in the constraints.
    void spread(const Constraints& constraints, const LayoutCounts& counts);

    Wide layouts;
    double sea_risk = 0;
    std::vector<Spot> unknown; ///< Row by row.
    std::vector<double> risk;  ///< By spot, for the unknown cells.
    std::vector<int> part;     ///< By spot, for the unknown cells: an index into the parts.
};

/// True if the numbers around already fix what this cell would show, so that opening it teaches
/// nothing. Quick, and so it misses the cases that take longer reasoning.
bool is_dead(const Constraints& constraints, Spot spot);

} // namespace trowel::solver
