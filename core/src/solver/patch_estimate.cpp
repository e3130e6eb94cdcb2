#include "solver/patch_estimate.hpp"

namespace trowel::solver {

namespace {

/// The weight of each number of mines in a layer's cells, leaving out the cell `but`.
std::array<double, 9> placings_in(const Geometry& geometry, const Layer& layer, Spot but,
                                  const std::function<double(Spot)>& odds_of) {
    std::array<double, 9> weights{1};
    for (const Spot spot : geometry.around(layer.centre, layer.cells)) {
        if (spot == but) continue;
        const double odds = odds_of(spot);
        for (int mines = size_of(layer.cells); mines > 0; --mines)
            weights[mines] += weights[mines - 1] * odds;
    }
    return weights;
}

} // namespace

std::span<const PatchEstimator::CellRisk>
PatchEstimator::weigh(const Geometry& geometry, std::span<const Clue> clues,
                      const std::function<double(Spot)>& odds_of, Budget& budget) {
    risks_.clear();
    Trellis trellis;
    if (!builder_.build(geometry, clues, budget, {}, trellis) || trellis.totals == 0) return {};

    placings_.clear();
    reach_.assign(trellis.slots, 0);
    reach_[0] = 1;
    for (const Layer& layer : trellis.layers) {
        const ByMines& placings = placings_.emplace_back(placings_in(geometry, layer, 0, odds_of));
        for (const Edge& edge : trellis.edges_of(layer))
            for (int i = 0; i < edge.length; ++i)
                reach_[edge.to + i] += placings[edge.mines] * reach_[edge.from + i];
    }

    onward_.assign(trellis.slots - trellis.totals, 0);
    onward_.resize(trellis.slots, 1);
    for (std::size_t index = trellis.layers.size(); index-- > 0;) {
        ByMines rest{}; // The weight of all other layers, for each number of mines in this one.
        for (const Edge& edge : trellis.edges_of(trellis.layers[index]))
            for (int i = 0; i < edge.length; ++i) {
                onward_[edge.from + i] += placings_[index][edge.mines] * onward_[edge.to + i];
                rest[edge.mines] += reach_[edge.from + i] * onward_[edge.to + i];
            }
        weigh_cells(geometry, trellis.layers[index], rest, odds_of);
    }
    return risks_;
}

void PatchEstimator::weigh_cells(const Geometry& geometry, const Layer& layer, const ByMines& rest,
                                 const std::function<double(Spot)>& odds_of) {
    for (const Spot spot : geometry.around(layer.centre, layer.cells)) {
        const ByMines others = placings_in(geometry, layer, spot, odds_of);
        double mined = 0;
        double clear = 0;
        for (int mines = 0; mines < size_of(layer.cells); ++mines) {
            mined += others[mines] * rest[mines + 1];
            clear += others[mines] * rest[mines];
        }
        mined *= odds_of(spot);
        if (mined + clear > 0) risks_.push_back({spot, mined / (mined + clear)});
    }
}

} // namespace trowel::solver
