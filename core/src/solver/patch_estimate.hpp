// Counts a patch of clues exactly, where each cell comes with odds of its own that stand for the
// rest of the board.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "solver/trellis.hpp"

namespace trowel::solver {

/// Keeps its working memory between calls.
class PatchEstimator {
public:
    struct CellRisk {
        Spot spot = 0;
        double risk = 0;
    };

    /// The risk of each cell that the clues touch; none if the budget ran out or nothing fits. The
    /// clues are sorted by spot. The result lasts until the next call.
    std::span<const CellRisk> weigh(const Geometry& geometry, std::span<const Clue> clues,
                                    const std::function<double(Spot)>& odds_of, Budget& budget);

private:
    /// The weight of each number of mines among some cells.
    using ByMines = std::array<double, 9>;

    void weigh_cells(const Geometry& geometry, const Layer& layer, const ByMines& rest,
                     const std::function<double(Spot)>& odds_of);

    TrellisBuilder builder_;
    std::vector<ByMines> placings_; // By layer.
    std::vector<double> reach_;
    std::vector<double> onward_;
    std::vector<CellRisk> risks_;
};

} // namespace trowel::solver
