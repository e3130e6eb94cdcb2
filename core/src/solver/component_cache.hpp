// Counted components, kept for as long as there is room, because a move leaves most of them as
// they were.
#pragma once

#include <algorithm>
#include <memory>
#include <memory_resource>
#include <span>

#include "solver/counted_component.hpp"

namespace trowel::solver {

template <class Weight>
class ComponentCache {
public:
    /// The component with these clues, counted; null if it takes more than the budget or `bytes`.
    Component<Weight>* find(const Geometry& geometry, std::span<const Clue> clues, Budget& budget,
                            std::int64_t bytes) {
        Component<Weight>*& entry = table_[hash(clues) % table_.size()];
        // One that no longer fits is built again, to be charged the same steps as if it were new.
        if (entry && std::ranges::equal(entry->clues, clues) && entry->trellis.peak_bytes <= bytes)
            return budget.spend(entry->trellis.cost) ? entry : nullptr;

        Trellis trellis;
        const bool built =
            builder_.build(geometry, clues, budget, {bytes, sizeof(Weight)}, trellis);
        if (built) {
            trellis.layers = copy(trellis.layers);
            trellis.edges = copy(trellis.edges);
            trellis.stages = copy(trellis.stages);
        }
        builder_.shrink();
        if (!built) return nullptr;
        entry = make<Component<Weight>>(1).data();
        *entry = {copy(clues), trellis, count_stages(trellis), make<double>(trellis.layers.size())};
        return entry;
    }

    /// Forgets everything if more than `most` bytes have piled up, which invalidates what find()
    /// returned. True if it did.
    bool make_room(std::size_t most) {
        if (bytes_ < most) return false;
        arena_.release();
        table_.fill(nullptr);
        bytes_ = 0;
        return true;
    }

private:
    static std::size_t hash(std::span<const Clue> clues) {
        std::uint64_t bits = 0;
        for (const Clue& clue : clues)
            bits = (bits + clue.spot * std::uint64_t{4096} + clue.cells * 16U + clue.need) *
                   0x9e3779b97f4a7c15;
        return static_cast<std::size_t>(bits >> 40);
    }

    std::span<std::span<Weight>> count_stages(const Trellis& trellis) {
        const auto kept = make<std::span<Weight>>(trellis.stages.size());
        std::vector<Weight> passing; // All slots of a stage that keeps only its entries.
        for (std::size_t index = 0; index < kept.size(); ++index) {
            const Stage& stage = trellis.stages[index];
            const bool last = index + 1 == kept.size();
            std::span<Weight> reach = kept[index] =
                make<Weight>(last ? stage.slots : stage.entries);
            if (index == 0)
                reach[0] = 1;
            else
                std::ranges::copy(std::span(passing).last(stage.entries), reach.begin());
            if (!last) {
                passing.assign(stage.slots, Weight{});
                std::ranges::copy(reach, passing.begin());
                reach = passing;
            }
            count_forwards(trellis, stage, reach);
        }
        return kept;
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
