// Positions, odds and hints for a terminal.
#pragma once

#include <string>

#include <trowel/solver.hpp>

#include "coach/hint.hpp"

namespace trowel::cli {

/// The board with the hint's marks on it, then the reasoning with the cells that each step means.
/// A large board is cut down to the part around the hint.
std::string hint_as_text(const Situation& situation, const Hint& hint);

/// The board with each covered cell's risk in per cent.
std::string odds_as_text(const Position& position, const Odds& odds);

} // namespace trowel::cli
