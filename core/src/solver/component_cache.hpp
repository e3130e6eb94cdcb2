// Counted components, kept for as long as there is room, because a move leaves most of them as
// they were.
#pragma once

#include <algorithm>
#include <memory>
#include <memory_resource>
#include <span>

#include "solver/trellis.hpp"

namespace trowel::solver {

template <class Weight>
struct Component {
    std::span<const Clue> clues;
    Trellis trellis;
    /// For each slot, the ways to get there from the start.
    std::span<Weight> reach;
    /// For each layer. Worth keeping only if every layout has the same number of mines, because the
    /// rest of the board then has no bearing on them.
    std::span<double> risks;
    bool risks_known = false;

    /// The layouts for each number of mines, from trellis.least up.
    [[nodiscard]] std::span<const Weight> ways() const { return reach.last(trellis.totals); }
};

template <class Weight>
class ComponentCache {
public:
    /// The component with these clues, counted; null if the budget ran out.
    Component<Weight>* find(const Geometry& geometry, std::span<const Clue> clues, Budget& budget) {
        Component<Weight>*& entry = table_[hash(clues) % table_.size()];
        if (entry && std::ranges::equal(entry->clues, clues))
            return budget.spend(entry->trellis.cost) ? entry : nullptr;

        Trellis trellis;
        if (!builder_.build(geometry, clues, budget, trellis)) return nullptr;
        trellis.layers = copy(trellis.layers);
        trellis.edges = copy(trellis.edges);
        entry = make<Component<Weight>>(1).data();
        *entry = {copy(clues), trellis, make<Weight>(trellis.slots),
                  make<double>(trellis.layers.size())};
        if (trellis.totals > 0) count_forwards(trellis, entry->reach);
        return entry;
    }

    /// Forgets everything if too much has piled up, which invalidates what find() returned.
    void make_room() {
        if (bytes_ < room) return;
        arena_.release();
        table_.fill(nullptr);
        bytes_ = 0;
    }

private:
    static constexpr std::size_t room = 1 << 19; // Small enough to stay in the processor's cache.

    static std::size_t hash(std::span<const Clue> clues) {
        std::uint64_t bits = 0;
        for (const Clue& clue : clues)
            bits = (bits + clue.spot * std::uint64_t{4096} + clue.cells * 16U + clue.need) *
                   0x9e3779b97f4a7c15;
        return static_cast<std::size_t>(bits >> 40);
    }

    static void count_forwards(const Trellis& trellis, std::span<Weight> reach) {
        reach[0] = 1;
        for (const Edge& edge : trellis.edges) {
            const Weight ways = edge.ways;
            const Weight* from = &reach[edge.from];
            Weight* to = &reach[edge.to];
            for (int i = 0; i < edge.length; ++i)
                to[i] += ways * from[i];
        }
    }

    template <class T>
    T* allocate(std::size_t count) {
        bytes_ += count * sizeof(T);
        return static_cast<T*>(
            arena_.allocate(std::max<std::size_t>(count * sizeof(T), 1), alignof(T)));
    }
    template <class T>
    std::span<T> make(std::size_t count) {
        T* items = allocate<T>(count);
        std::uninitialized_value_construct_n(items, count);
        return {items, count};
    }
    template <class T>
    std::span<const T> copy(std::span<const T> source) {
        T* items = allocate<T>(source.size());
        std::uninitialized_copy(source.begin(), source.end(), items);
        return {items, source.size()};
    }

    TrellisBuilder builder_;
    std::pmr::monotonic_buffer_resource arena_{1 << 14};
    std::size_t bytes_ = 0;
    std::array<Component<Weight>*, 1024> table_{}; // A collision replaces the older entry.
};

} // namespace trowel::solver
