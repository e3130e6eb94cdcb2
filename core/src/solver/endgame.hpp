// Perfect play, by searching the whole game tree over a list of layouts.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/budget.hpp"
#include "solver/layout_lister.hpp"

namespace trowel::solver {

/// Keeps its working memory between searches.
class Endgame {
public:
    struct Line {
        int cell = 0;
        /// In how many of the worlds perfect play wins.
        int wins = 0;
    };

    /// The best guess among two or more worlds that have no safe cell in common. Empty if the
    /// budget ran out.
    std::optional<Line> solve(std::span<const World> worlds, Budget& budget);

private:
    /// A set of worlds: a run of indices on the stack.
    struct Set {
        int first = 0;
        int size = 0;
    };
    struct Glance {
        CellSet mined = 0;  ///< In any world.
        CellSet living = 0; ///< Can show more than one number.
        std::uint64_t key = 0;
    };
    struct Memo {
        std::uint64_t key = 0;
        int wins = 0;
        bool exact = false; ///< Otherwise `wins` is an upper bound.
    };

    // Each of these is exact if its result is above `floor`, and otherwise an upper bound.
    int wins(Set set, int floor);
    Line best_guess(Set set, CellSet choices, int floor);
    int wins_after(Set set, int cell, int floor, CellSet tried);

    [[nodiscard]] Glance glance(Set set) const;
    [[nodiscard]] std::span<const int> members(Set set) const {
        return std::span(stack_).subspan(set.first, set.size);
    }

    std::span<const World> worlds_;
    std::vector<std::uint64_t> keys_; // One for each world; a set's key is their sum.
    std::vector<int> stack_;
    int top_ = 0;
    std::vector<Memo> memos_;
    Budget* budget_ = nullptr;
};

} // namespace trowel::solver
