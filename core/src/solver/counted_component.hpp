// A component's trellis, with the ways to reach each of its slots.
#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "solver/trellis.hpp"

namespace trowel::solver {

/// The weights of a stage's slots, by their numbers in the whole trellis.
template <class Weight>
struct StageSlots {
    Weight* weights = nullptr;
    int first_slot = 0;

    Weight& operator[](int slot) const { return weights[slot - first_slot]; }
};

/// Given the ways to reach a stage's first slots, and zeros after them, fills in the rest.
template <class Weight>
void count_forwards(const Trellis& trellis, const Stage& stage, std::span<Weight> weights) {
    const StageSlots<Weight> reach{weights.data(), stage.first_slot};
    for (const Edge& edge : trellis.edges_of(stage)) {
        const Weight ways = edge.ways;
        const Weight* from = &reach[edge.from];
        Weight* to = &reach[edge.to];
        for (int i = 0; i < edge.length; ++i)
            to[i] += ways * from[i];
    }
}

template <class Weight>
struct Component {
    std::span<const Clue> clues;
    Trellis trellis;
    /// For each stage, the ways to get to its slots from the start: to all slots of the last stage,
    /// and to only the entries of the others.
    std::span<std::span<Weight>> reach;
    /// For each layer. Worth keeping only if every layout has the same number of mines, because the
    /// rest of the board then has no bearing on them.
    std::span<double> risks;
    bool risks_known = false;

    /// The layouts for each number of mines, from trellis.least up.
    [[nodiscard]] std::span<const Weight> ways() const { return reach.back().last(trellis.totals); }

    /// The ways to reach all slots of a stage, counted again in `scratch` if they were not kept.
    StageSlots<const Weight> reach_in(std::size_t index, std::vector<Weight>& scratch) const {
        const Stage& stage = trellis.stages[index];
        if (std::ssize(reach[index]) == stage.slots) return {reach[index].data(), stage.first_slot};
        scratch.assign(stage.slots, Weight{});
        std::ranges::copy(reach[index], scratch.begin());
        count_forwards<Weight>(trellis, stage, scratch);
        return {scratch.data(), stage.first_slot};
    }
};

} // namespace trowel::solver
