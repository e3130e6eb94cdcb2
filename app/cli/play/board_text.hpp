// More of the board than one cell: as signs to see or feel, and as words to hear.
#pragma once

#include <string>

#include <trowel/game.hpp>

namespace trowel::cli {

/// In ASCII, two columns a cell. Of a large board, the part around `centre` that fits a terminal.
std::string board_as_signs(const Game& game, Cell centre, bool colour);
/// What those signs mean.
std::string key_to_signs(Mode mode);

// A run of covered cells, or of one number, is told as one.
std::string narrate_row(const Game& game, int row);
std::string narrate_column(const Game& game, int col);

} // namespace trowel::cli
