// Odds and hints for other programs.
#pragma once

#include "cli/json.hpp"
#include "coach/hint.hpp"

namespace trowel::cli {

/// A list a row, with null for an open cell.
Json odds_as_json(const Position& position, const Odds& odds);
/// The top level tells the step that decides the cell; `steps` has the whole proof.
Json hint_as_json(const Hint& hint);

} // namespace trowel::cli
