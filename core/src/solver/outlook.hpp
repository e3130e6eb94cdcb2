// A tally spread out cell by cell, so that it outlives the counts made while looking ahead.
#pragma once

#include <vector>

#include "solver/field.hpp"
#include "solver/tally.hpp"

namespace trowel::solver {

struct Outlook {
    static constexpr int in_sea = -1;

    /// For a field in which the tally's certain cells have been decided.
    void spread(const Field& field, const Tally& tally);

    Wide layouts;
    double sea_risk = 0;
    std::vector<Spot> unknown; ///< Row by row.
    std::vector<double> risk;  ///< By spot, for the unknown cells.
    std::vector<int> part;     ///< By spot, for the unknown cells: an index into the parts.
};

/// True if the numbers around already fix what this cell would show, so that opening it teaches
/// nothing. Quick, and so it misses the cases that take longer reasoning.
bool is_dead(const Field& field, Spot spot);

} // namespace trowel::solver
