// Proofs from a part of the board, whose cost does not grow with the rest.
#pragma once

#include <optional>

#include <trowel/solver.hpp>

#include "solver/budget.hpp"
#include "solver/constraints.hpp"

namespace trowel::solver {

/// As prove_any_safe(), but the mine total is not used. Empty if it finds no safe cell.
std::optional<Proof> prove_any_safe_without_total(Constraints given, Spot focus,
                                                  const Budget& budget);

/// The cell that prove_any_safe() would choose for `focus` from the numbers around `centre`, where
/// `technique` is known to prove a cell safe. Empty if the proof reaches too far to be found.
std::optional<Cell> easiest_safe_cell(const Position& position, Cell centre, Cell focus,
                                      Technique technique, const Budget& budget);

} // namespace trowel::solver
