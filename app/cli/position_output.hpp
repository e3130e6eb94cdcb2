// Positions, odds and hints for a terminal, and as JSON.
#pragma once

#include "cli/json_writer.hpp"
#include "coach/hint.hpp"

namespace trowel::cli {

/// The board with the hint's marks on it, then the reasoning with the cells that each step means.
/// A large board is cut down to the part around the hint.
std::string hint_as_text(const Situation& situation, const Hint& hint);

/// The board with each covered cell's risk in per cent.
std::string odds_as_text(const Position& position, const Odds& odds);

/// A list a row, with null for an open cell.
void write_odds(JsonWriter& json, const Position& position, const Odds& odds);
/// The top level tells the step that decides the cell; `steps` has the whole proof.
Json hint_as_json(const Hint& hint);

} // namespace trowel::cli
