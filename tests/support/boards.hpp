// Boards drawn as text, a string a row, so that a test shows what it is about.
#pragma once

#include <ostream>
#include <string>
#include <vector>

#include <trowel/game.hpp>

namespace trowel {

inline std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << cell.row << ',' << cell.col;
}

} // namespace trowel

namespace trowel::test {

using Picture = std::vector<std::string>;

/// `*` is a mine.
Layout layout_of(const Picture& rows);
/// A digit is an open cell; anything else is covered.
Position position_of(const Picture& rows, int mines);
/// A game with the mode's default aids on a known layout.
Game game_of(Mode mode, const Picture& rows);
/// Rows joined by `/`: a digit is open, `#` covered, `F` a flag, `?` a question, `*` a mine hit.
std::string picture_of(const Game& game);

} // namespace trowel::test
