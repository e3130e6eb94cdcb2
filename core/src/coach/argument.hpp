// Finds an argument that a person can follow for a step that the solver has proved.
#pragma once

#include <optional>
#include <set>
#include <span>
#include <vector>

#include "coach/pattern.hpp"

namespace trowel {

/// Numbers that have no cell in common, so that their needs add up.
struct Team {
    std::vector<int> members; ///< Indices into the step's numbers.
    int need = 0;
    std::set<Cell> cells;

    /// False, and unchanged, if the number shares a cell with a member.
    bool admit(int index, const Demand& demand);
};

/// If the larger team needs as many more mines than the smaller as it has cells of its own, those
/// are all mines. The shared cells then satisfy the smaller team, so its own cells are safe.
struct Comparison {
    Team larger;
    Team smaller;
    std::vector<Cell> shared;
    std::vector<Cell> mines;
    std::vector<Cell> safe;
};

/// A way to split the numbers into two teams that decides every needed cell.
std::optional<Comparison> find_comparison(std::span<const Demand> numbers,
                                          const std::set<Cell>& needed);

/// Supposing the opposite, one number after another is forced, until the last one cannot be right.
struct Refutation {
    struct Link {
        int number = 0; ///< An index into the step's numbers.
        /// It has all its mines, or as the last link, too many. Otherwise it is short of cells.
        bool full = false;
    };
    std::vector<Link> links;
};

/// What goes wrong if `cell` is taken to be a mine, or safe.
std::optional<Refutation> find_refutation(std::vector<Demand> numbers, Cell cell, bool mine);

} // namespace trowel
