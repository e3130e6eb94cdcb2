// Finds the fewest clues that force a cell, where one or two are not enough.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/layout_counter.hpp"

namespace trowel::solver {

/// Some clues, and a cell that they force.
struct Forcing {
    std::vector<Clue> clues;
    Spot spot = 0;
    bool mine = false;
};

class ClueSearch {
public:
    ClueSearch(const Constraints& constraints, LayoutCounter& counter, Budget& budget)
        : constraints_(constraints), counter_(counter), budget_(budget) {}

    /// The shortest chain among these clues that forces one of `wanted`, preferring the earlier
    /// cell. Empty if that would mean trying too many sets.
    std::optional<Forcing> shortest_chain(std::span<const Clue> clues,
                                          std::span<const Spot> wanted);
    /// A chain that forces the cell and has no clue to spare. All the clues together must force it.
    Forcing long_chain(std::span<const Clue> clues, Spot spot, bool mine);
    /// The same with the help of the mine total.
    Forcing with_total(std::span<const Clue> clues, Spot spot, bool mine);

private:
    std::optional<Forcing> forced(std::vector<Clue> clues, std::span<const Spot> wanted,
                                  bool total);
    Forcing cut_down(std::span<const Clue> clues, Spot spot, bool mine, bool total);

    const Constraints& constraints_;
    LayoutCounter& counter_;
    Budget& budget_;
    int sets_left_ = 20'000; // For exhaustive searches; each set takes a few microseconds.
};

} // namespace trowel::solver
