// Why no layout fits a position.
#pragma once

#include <optional>
#include <vector>

#include <trowel/solver.hpp>

namespace trowel::solver {

struct Conflict {
    /// Absent if the search for them gave up, and empty if the total alone is at fault.
    std::optional<std::vector<Cell>> numbers;
    Error error;
};

/// For a position that is known to be impossible.
Conflict explain_conflict(const Position& position, const SolveOptions& options);

} // namespace trowel::solver
