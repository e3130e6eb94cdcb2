// Lists every layout of up to 64 cells, for the endgame search.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "solver/budget.hpp"
#include "solver/constraints.hpp"
#include "solver/layout_counts.hpp"

namespace trowel::solver {

/// Bit i stands for the listed cell i.
using CellSet = std::uint64_t;

/// One layout of the listed cells.
struct World {
    CellSet mines = 0;
    /// For every cell at once, the mines beside it: bit b of the count is in counts[b].
    std::array<CellSet, 4> counts{};

    [[nodiscard]] int count_at(int cell) const {
        return static_cast<int>((counts[0] >> cell & 1) | (counts[1] >> cell & 1) << 1 |
                                (counts[2] >> cell & 1) << 2 | (counts[3] >> cell & 1) << 3);
    }
};

/// Keeps its working memory between uses.
class LayoutLister {
public:
    static constexpr int most_cells = 64;

    /// Lists the layouts of these parts and sea cells that have exactly `mines` mines. False if
    /// there are too many cells, more than `most_worlds` layouts, or the budget ran out.
    bool list(const Constraints& constraints, const LayoutCounts& counts,
              std::span<const Part> parts, std::span<const Spot> sea, int mines,
              std::size_t most_worlds, Budget& budget);

    [[nodiscard]] Spot spot(int cell) const { return cells_[cell].spot; }
    [[nodiscard]] std::span<const World> worlds() const { return worlds_; }

private:
    struct Member {
        Spot spot = 0;
        CellSet neighbours = 0;
        int first_clue = 0;
        int clues = 0;
        /// Bounds on the mines in the cells after this one.
        int least_after = 0;
        int most_after = 0;
    };
    struct Check {
        int clue = 0;
        int cells_after = 0;
    };

    void link(const Constraints& constraints);
    bool extend(int cell, int mines, const World& world);

    std::vector<Member> cells_;
    std::vector<Clue> clues_; // Their needs go down and up again as mines are tried.
    std::vector<Check> checks_;
    std::vector<int> index_at_; // By spot: the cell or the clue there.
    std::vector<World> worlds_;
    std::size_t most_worlds_ = 0;
    std::int64_t steps_left_ = 0;
};

} // namespace trowel::solver
