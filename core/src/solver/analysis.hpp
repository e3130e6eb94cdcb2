// The first thing that every public function does: prove what can be proved, and count the rest.
#pragma once

#include <trowel/solver.hpp>

#include "solver/census.hpp"

namespace trowel::solver {

/// The position with the options' known mines marked, and nothing deduced.
Field given_field(const Position& position, const SolveOptions& options);

/// Where these clues are, row by row.
std::vector<Cell> cells_of(const Geometry& geometry, std::span<const Clue> clues);

/// Counts overlapping patches of the field by themselves, and records what each proves. This takes
/// time in proportion to the clues, however hard the whole is. False on a conflict.
bool prove_in_patches(Field& field, Census& census, const Budget& budget);

/// Makes the quick deductions and surveys what is left. Null if no layout fits.
const Tally* analyse(Field& field, Census& census, Budget& budget);

/// A position under analysis.
struct Analysis {
    Analysis(const Position& position, const SolveOptions& options);

    Field field;
    Census census;
    Budget budget;
    /// Of the field. Null if there is a failure.
    const Tally* tally = nullptr;
    std::optional<Error> failure;
};

Error cancelled();
Error out_of_budget();

} // namespace trowel::solver
