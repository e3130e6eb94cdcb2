// Splits clues into components: sets that share no cell with each other.
#pragma once

#include <span>
#include <vector>

#include "solver/ring.hpp"

namespace trowel::solver {

/// Keeps its working memory between calls.
class ComponentFinder {
public:
    /// Each component keeps the order of `clues`. The result lasts until the next call.
    std::span<const std::span<const Clue>> split(const Geometry& geometry,
                                                 std::span<const Clue> clues);

private:
    int root_of(int clue);

    std::vector<int> owner_; // By spot: 1 + the latest clue that touches it, or 0.
    std::vector<int> parent_;
    std::vector<int> place_;
    std::vector<Clue> sorted_;
    std::vector<std::span<const Clue>> components_;
};

} // namespace trowel::solver
