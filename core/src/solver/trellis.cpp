#include "solver/trellis.hpp"

#include <algorithm>

namespace trowel::solver {

namespace {

constexpr int steps_per_edge = 12;
/// With more edges than this, memory matters more than the time to allocate it.
constexpr std::size_t many_edges = 1 << 16;

constexpr auto pascal = [] {
    std::array<std::array<std::uint8_t, 9>, 9> rows{};
    for (int n = 0; n <= 8; ++n) {
        rows[n][0] = 1;
        for (int k = 1; k <= n; ++k)
            rows[n][k] = static_cast<std::uint8_t>(rows[n - 1][k - 1] + rows[n - 1][k]);
    }
    return rows;
}();

} // namespace

bool TrellisBuilder::build(const Geometry& geometry, std::span<const Clue> clues, Budget& budget,
                           Room room, Trellis& trellis) {
    const std::int64_t steps_before = budget.left();
    trellis = {};
    seats_.clear();
    for (const Clue& clue : clues) {
        if (clue.need < 0 || clue.need > size_of(clue.cells)) return true;
        seats_.push_back({.cells_left = size_of(clue.cells)});
    }
    free_places_ = ~std::uint32_t{0};
    states_.assign(1, State{});
    first_node_ = 0;
    layers_.clear();
    edges_.clear();
    first_nodes_.assign(1, 0);

    for (const Group& group : planner_.plan(geometry, clues)) {
        if (!make_room_for(group, room, trellis) || !add_layer(group, clues)) return false;
        if (!budget.spend(std::int64_t{steps_per_edge} * layers_.back().edges)) return false;
        if (states_.empty()) return true;
        trellis.cells += size_of(group.cells);
    }
    drop_dead_ends();
    if (!assign_slots(budget, trellis)) return false;
    divide_into_stages(room, trellis);
    trellis.cost = steps_before - budget.left();
    return trellis.peak_bytes <= room.bytes;
}

void TrellisBuilder::shrink() {
    if (edges_.capacity() > 2 * many_edges) *this = {};
}

// Reckons with the most that the next layer can add: an edge and a new state for every choice.
bool TrellisBuilder::make_room_for(const Group& group, Room room, Trellis& trellis) {
    const std::size_t choices = states_.size() * (size_of(group.cells) + 1);
    const std::size_t edges = edges_.size() + choices;
    const std::size_t nodes = first_node_ + states_.size() + choices;
    const std::size_t bytes = edges * sizeof(Edge) + nodes * sizeof(Node) +
                              choices * 2 * (sizeof(State) + 2 * sizeof(int));
    trellis.peak_bytes = std::max(trellis.peak_bytes, static_cast<std::int64_t>(bytes));
    if (trellis.peak_bytes > room.bytes) return false;
    // Growing by steps would hold the edges twice. Pages that are never written take no memory.
    if (edges > many_edges) edges_.reserve(static_cast<std::size_t>(room.bytes) / sizeof(Edge));
    return true;
}

void TrellisBuilder::divide_into_stages(Room room, Trellis& trellis) {
    constexpr int most_slots_in_a_stage = 1 << 19;
    const int layers = static_cast<int>(layers_.size());
    const auto slot_before = [&](int layer) {
        return layer > layers ? trellis.slots : nodes_[first_nodes_[layer]].slot;
    };
    stages_.clear();
    std::int64_t kept_slots = 0;
    std::int64_t largest = 0;
    for (int first = 0, end = 0; first < layers; first = end) {
        const int first_slot = slot_before(first);
        end = trellis.slots <= most_slots_in_a_stage ? layers : first + 1;
        while (end < layers && slot_before(end + 2) - first_slot <= most_slots_in_a_stage)
            ++end;
        const Stage stage{first, end - first, first_slot, slot_before(end + 1) - first_slot,
                          slot_before(first + 1) - first_slot};
        kept_slots += end == layers ? stage.slots : stage.entries;
        largest = std::max<std::int64_t>(largest, stage.slots);
        stages_.push_back(stage);
    }
    trellis.stages = stages_;

    // The edges are copied while the builder still has them, and the slots are filled after that.
    const auto edge_bytes = static_cast<std::int64_t>(edges_.size() * sizeof(Edge));
    const std::int64_t working_slots = stages_.size() == 1 ? largest : 3 * largest;
    trellis.kept_bytes = edge_bytes + (kept_slots + working_slots) * room.bytes_a_slot;
    trellis.peak_bytes = std::max(trellis.peak_bytes + edge_bytes, trellis.kept_bytes);
}

bool TrellisBuilder::add_layer(const Group& group, std::span<const Clue> clues) {
    const int size = size_of(group.cells);
    State begun{};    // The needs of the clues that this group begins.
    State one_mine{}; // What each mine in the group takes off a state.
    for (const int clue : group.clues) {
        Seat& seat = seats_[clue];
        if (seat.place < 0) {
            if (free_places_ == 0) return false;
            seat.place = std::countr_zero(free_places_);
            free_places_ &= free_places_ - 1;
            begun[seat.place / 16] += static_cast<std::uint64_t>(clues[clue].need)
                                      << seat.place % 16 * 4;
        }
        one_mine[seat.place / 16] += std::uint64_t{1} << seat.place % 16 * 4;
        seat.cells_left -= size;
    }

    const int count = static_cast<int>(states_.size());
    const int first_edge = static_cast<int>(edges_.size());
    next_states_.clear();
    table_.assign(count <= 4 ? 0 : std::bit_ceil(states_.size() * (size + 2)), -1);
    for (int i = 0; i < count; ++i) {
        const State state{states_[i][0] + begun[0], states_[i][1] + begun[1]};
        int least = 0;
        int most = size;
        for (const int clue : group.clues) {
            const Seat& seat = seats_[clue];
            const int need = static_cast<int>(state[seat.place / 16] >> seat.place % 16 * 4 & 15);
            least = std::max(least, need - seat.cells_left);
            most = std::min(most, need);
        }
        for (int mines = least; mines <= most; ++mines) {
            const int next =
                node_for({state[0] - mines * one_mine[0], state[1] - mines * one_mine[1]});
            edges_.push_back({first_node_ + i, first_node_ + count + next, 0,
                              static_cast<std::uint8_t>(mines), pascal[size][mines]});
        }
    }

    for (const int clue : group.clues)
        if (seats_[clue].cells_left == 0) free_places_ |= std::uint32_t{1} << seats_[clue].place;
    layers_.push_back(
        {group.centre, group.cells, first_edge, static_cast<int>(edges_.size()) - first_edge});
    first_node_ += count;
    first_nodes_.push_back(first_node_);
    states_.swap(next_states_);
    return true;
}

// The state's place in the next layer. A narrow layer has no table and is simply searched.
int TrellisBuilder::node_for(const State& state) {
    const int count = static_cast<int>(next_states_.size());
    const auto holds = [&](int node) {
        return next_states_[node][0] == state[0] && next_states_[node][1] == state[1];
    };
    if (table_.empty()) {
        for (int node = 0; node < count; ++node)
            if (holds(node)) return node;
    } else {
        const std::uint64_t hash = (state[0] + state[1] * 0xbf58476d1ce4e5b9) * 0x9e3779b97f4a7c15;
        auto at =
            static_cast<std::size_t>(hash >> (std::countl_zero(std::uint64_t{table_.size()}) + 1));
        for (; table_[at] >= 0; at = (at + 1) & (table_.size() - 1))
            if (holds(table_[at])) return table_[at];
        table_[at] = count;
    }
    next_states_.push_back(state);
    return count;
}

void TrellisBuilder::drop_dead_ends() {
    nodes_.assign(first_node_ + 1, {});
    nodes_.back().alive = true;
    std::for_each(edges_.rbegin(), edges_.rend(),
                  [&](const Edge& edge) { nodes_[edge.from].alive |= nodes_[edge.to].alive; });
    int kept = 0;
    for (Layer& layer : layers_) {
        const int first = kept;
        for (int i = layer.first_edge; i < layer.first_edge + layer.edges; ++i)
            if (nodes_[edges_[i].to].alive) edges_[kept++] = edges_[i];
        layer.first_edge = first;
        layer.edges = kept - first;
    }
    edges_.resize(kept);
}

// Until now the edges have joined nodes; from here on they join slots.
bool TrellisBuilder::assign_slots(Budget& budget, Trellis& trellis) {
    nodes_.front().most = 0;
    std::int64_t steps = 0;
    for (const Edge& edge : edges_) {
        const Node& from = nodes_[edge.from];
        Node& to = nodes_[edge.to];
        const int least = from.least + edge.mines;
        to.least = to.most < 0 ? least : std::min(to.least, least);
        to.most = std::max(to.most, from.most + edge.mines);
        steps += from.most - from.least + 1;
    }
    // Slots are memory, so they cost more than arithmetic does.
    constexpr int steps_per_slot = 4;
    constexpr std::int64_t most_slots = 1 << 27;
    std::int64_t slots = 0;
    for (Node& node : nodes_) {
        node.slot = static_cast<int>(std::min(slots, most_slots));
        slots += node.most - node.least + 1;
    }
    if (!budget.spend(steps + steps_per_slot * slots) || slots > most_slots) return false;

    for (Edge& edge : edges_) {
        const Node& from = nodes_[edge.from];
        const Node& to = nodes_[edge.to];
        edge.from = from.slot;
        edge.to = to.slot + from.least + edge.mines - to.least;
        edge.length = from.most - from.least + 1;
    }
    trellis.layers = layers_;
    trellis.edges = edges_;
    trellis.slots = static_cast<int>(slots);
    trellis.least = nodes_.back().least;
    trellis.totals = nodes_.back().most - nodes_.back().least + 1;
    return true;
}

} // namespace trowel::solver
