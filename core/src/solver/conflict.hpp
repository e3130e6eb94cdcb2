// Why no layout fits a position.
#pragma once

#include <string>
#include <vector>

#include <trowel/solver.hpp>

namespace trowel::solver {

struct Conflict {
    std::vector<Cell> numbers;
    Error error;
};

/// For a position that is known to be impossible.
Conflict explain_conflict(const Position& position, const SolveOptions& options);

} // namespace trowel::solver
