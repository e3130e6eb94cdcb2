// All that the coach may know about a game: a copy, so it can go to a worker thread.
#pragma once

#include <vector>

#include <trowel/board.hpp>
#include <trowel/rules.hpp>

namespace trowel {

class Game;

struct Situation {
    Mode mode = Mode::Classic;
    Position position;
    std::vector<Cell> flags;
    /// Where the player is working: the cursor, or the last cell clicked.
    Cell focus;
    /// The next click is the first, and the rules keep it safe.
    bool safe_start = false;
    /// Take every flag for a mine, proved or not.
    bool trust_flags = false;

    [[nodiscard]] bool untouched() const;
};

Situation situation_of(const Game& game, Cell focus);

} // namespace trowel
