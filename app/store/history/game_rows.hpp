// Finished games as rows of the history file. Faults are DatabaseErrors.
#pragma once

#include <functional>
#include <vector>

#include "store/history/database.hpp"
#include "store/history/past_game.hpp"

namespace trowel::store {

/// A game made ready to store.
struct GameRow {
    GameRow(const Recording& game, const Figures& figures);
    /// Replays the game to find its figures, so call it outside any transaction.
    explicit GameRow(const Recording& game) : GameRow(game, figures_of(game)) {}

    PastGame summary;
    std::int64_t identity = 0;
    std::int64_t fingerprint = 0;
    std::string replay;
};

/// Adds the game, unless it is there already in any format.
bool insert_if_new(Database& database, const GameRow& row);

/// Adds a game that has just been played. If it had ended before and was undone, it takes the
/// place of the first ending, except of a win. Returns the game as it is now stored.
PastGame insert_played(Database& database, const GameRow& row);

/// Oldest first.
std::vector<PastGame> select_games(Database& database);
/// The best time that counts in the game's category, the game itself aside.
std::optional<Millis> select_best_other_time(Database& database, const PastGame& game);

struct CopyCount {
    int added = 0;
    int duplicates = 0;
    int unreadable = 0;
};

/// Adds every game that can still be read from `from` and that `to` lacks.
CopyCount copy_games(Database& from, Database& to, const Control& control);

} // namespace trowel::store
