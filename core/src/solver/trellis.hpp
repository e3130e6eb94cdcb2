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

/// A run of layers whose slots are few enough to be held at once. All but the hardest components
/// have just one. Its last slots are the next stage's entries.
struct Stage {
    int first_layer = 0;
    int layers = 0;
    int first_slot = 0;
    int slots = 0;
    int entries = 0; ///< The slots that its first layer leads from.
};

/// The memory that a trellis and its count may take.
struct Room {
    std::int64_t bytes = 1 << 24;
    std::int64_t bytes_a_slot = sizeof(double);
};

/// Slot 0 is the start. The last `totals` slots are the end, for `least` mines and upwards.
struct Trellis {
    std::span<const Layer> layers;
    std::span<const Edge> edges;
    std::span<const Stage> stages;
    int slots = 0;
    int least = 0;
    int totals = 0; ///< 0 if no layout fits.
    int cells = 0;
    std::int64_t cost = 0; ///< In steps of a Budget.
    /// The most memory that it takes at any time, and what it keeps once it is counted.
    std::int64_t peak_bytes = 0;
    std::int64_t kept_bytes = 0;

    [[nodiscard]] std::span<const Edge> edges_of(const Stage& stage) const {
        const int first = layers[stage.first_layer].first_edge;
        const Layer& last = layers[stage.first_layer + stage.layers - 1];
        return edges.subspan(first, last.first_edge + last.edges - first);
    }
    [[nodiscard]] std::span<const Edge> edges_of(const Layer& layer) const {
        return edges.subspan(layer.first_edge, layer.edges);
    }
};

/// Keeps its working memory between calls.
class TrellisBuilder {
public:
    /// False if the budget or the room ran out. The result lasts until the next call.
    bool build(const Geometry& geometry, std::span<const Clue> clues, Budget& budget, Room room,
               Trellis& trellis);
    /// Gives back the working memory if there is much of it, which ends the last result.
    void shrink();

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

    bool make_room_for(const Group& group, Room room, Trellis& trellis);
    bool add_layer(const Group& group, std::span<const Clue> clues);
    int node_for(const State& state);
    void drop_dead_ends();
    bool assign_slots(Budget& budget, Trellis& trellis);
    void divide_into_stages(Room room, Trellis& trellis);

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
    std::vector<int> first_nodes_; // By layer, and then of the end.
    std::vector<Stage> stages_;
};

} // namespace trowel::solver
