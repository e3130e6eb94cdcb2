// Splits clues into components: sets that share no cell with each other.
#pragma once

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "solver/ring.hpp"

namespace trowel::solver {

/// Keeps its working memory between calls.
class ComponentFinder {
public:
    /// Each component keeps the order of `clues`. The result lasts until the next call.
    std::span<const std::span<const Clue>> split(const Geometry& geometry,
                                                 std::span<const Clue> clues) {
        const int count = static_cast<int>(clues.size());
        owner_.resize(geometry.spots());
        parent_.resize(count);
        for (int i = 0; i < count; ++i) {
            int root = parent_[i] = i;
            for (const Spot spot : geometry.around(clues[i].spot, clues[i].cells)) {
                if (const int owner = std::exchange(owner_[spot], i + 1); owner != 0) {
                    const int other = root_of(owner - 1);
                    parent_[std::max(root, other)] = std::min(root, other);
                    root = std::min(root, other);
                }
            }
        }

        // A counting sort by root. A parent always comes before its children.
        place_.assign(count, 0);
        for (int i = 0; i < count; ++i) {
            parent_[i] = parent_[parent_[i]];
            ++place_[parent_[i]];
            for (const Spot spot : geometry.around(clues[i].spot, clues[i].cells))
                owner_[spot] = 0;
        }
        sorted_.resize(count);
        components_.clear();
        for (int i = 0, used = 0; i < count; ++i) {
            if (parent_[i] == i) {
                components_.emplace_back(sorted_.data() + used, place_[i]);
                used += std::exchange(place_[i], used);
            }
            sorted_[place_[parent_[i]]++] = clues[i];
        }
        return components_;
    }

private:
    int root_of(int clue) {
        while (parent_[clue] != clue)
            clue = parent_[clue] = parent_[parent_[clue]];
        return clue;
    }

    std::vector<int> owner_; // By spot: 1 + the latest clue that touches it, or 0.
    std::vector<int> parent_;
    std::vector<int> place_;
    std::vector<Clue> sorted_;
    std::vector<std::span<const Clue>> components_;
};

} // namespace trowel::solver
