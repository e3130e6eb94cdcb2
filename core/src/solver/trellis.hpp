// A component's layouts as paths through a layered graph. Each layer decides one group of cells.
// A node is one way that the half-decided clues can stand, so layouts that agree on that share all
// of their future, and there are far fewer nodes than layouts.
#pragma once

#include <span>
#include <vector>

#include "solver/budget.hpp"
#include "solver/sweep.hpp"

namespace trowel::solver {

/// Each node has a run of slots, one for each number of mines laid so far. An edge leads from
/// `length` slots starting at `from` to as many starting at `to`.
struct Edge {
    int from = 0;
    int to = 0;
    int length = 0;
    std::uint8_t mines = 0; ///< In the layer's group.
    std::uint8_t ways = 0;  ///< To place them there.
};

struct Layer {
    Spot centre = 0;
    Ring cells = 0;
    int first_edge = 0;
    int edges = 0;
};

/// Slot 0 is the start. The last `totals` slots are the end, for `least` mines and upwards.
struct Trellis {
    std::span<const Layer> layers;
    std::span<const Edge> edges;
    int slots = 0;
    int least = 0;
    int totals = 0; ///< 0 if no layout fits.
    int cells = 0;
    std::int64_t cost = 0; ///< In steps of a Budget.

    [[nodiscard]] std::span<const Edge> edges_of(const Layer& layer) const {
        return edges.subspan(layer.first_edge, layer.edges);
    }
};

/// Keeps its working memory between calls.
class TrellisBuilder {
public:
    /// False if the budget ran out. The result lasts until the next call.
    bool build(const Geometry& geometry, std::span<const Clue> clues, Budget& budget,
               Trellis& trellis);

private:
    /// What each half-decided clue still needs, in four bits each.
    using State = std::array<std::uint64_t, max_width / 16>;
    struct Seat {
        int place = -1; // Which four bits of a State; -1 before the clue is begun.
        int cells_left = 0;
    };
    struct Node {
        int least = 0;
        int most = -1;
        int slot = 0;
        bool alive = false;
    };

    bool add_layer(const Group& group, std::span<const Clue> clues);
    int node_for(const State& state);
    void drop_dead_ends();
    bool assign_slots(Budget& budget, Trellis& trellis);

    SweepPlanner planner_;
    std::vector<Seat> seats_;
    std::uint32_t free_places_ = 0;
    std::vector<State> states_;
    std::vector<State> next_states_;
    std::vector<int> table_;
    int first_node_ = 0; // Of states_.
    std::vector<Node> nodes_;
    std::vector<Layer> layers_;
    std::vector<Edge> edges_;
};

} // namespace trowel::solver
