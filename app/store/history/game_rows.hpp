// Finished games as rows of the history file. Faults are DatabaseErrors.
#pragma once

#include <functional>
#include <vector>

#include "store/history/database.hpp"
#include "store/history/past_game.hpp"

namespace trowel::store {

/// A higher id can only come from damage.
inline constexpr GameId highest_game_id{INT32_MAX};

/// A game made ready to store.
struct GameRow {
    GameRow() = default;
    GameRow(const Recording& game, const Figures& figures);
    /// Replays the game to find its figures, so call it outside any transaction.
    explicit GameRow(const Recording& game) : GameRow(game, figures_of(game)) {}

    PastGame summary;
    /// The same however often the game is finished or restored.
    std::int64_t identity = 0;
    /// The same in whichever format the game arrives.
    std::int64_t fingerprint = 0;
    /// A .trowel file. Empty if it was lost to damage.
    std::string replay;
};

enum class Insertion : std::uint8_t { Added, ReplayRestored, Duplicate };

/// Adds the game, unless it is there already in any format. It keeps its id if that is free.
Insertion insert_if_new(Database& database, GameRow row);

/// Adds a game that has just been played. If it was undone and finished again, the new ending
/// replaces the stored one, unless that is a win that counts. Returns the game as now stored.
PastGame insert_played(Database& database, const GameRow& row);

/// Oldest first.
std::vector<PastGame> select_games(Database& database);
/// The best time that counts in the game's category, leaving out the game itself.
std::optional<Millis> select_best_other_time(Database& database, const PastGame& game);

/// Empty if there is none.
std::string select_replay(Database& database, GameId id);

/// Long work goes in batches, so that the game being played can be saved between two of them.
bool is_full_batch(const std::vector<GameRow>& batch);
/// The games from id `first` on, in order of id, with their replays.
std::vector<GameRow> select_batch(Database& database, GameId first);
/// Writes each game under its own id, in one transaction.
void write_batch(Database& database, const std::vector<GameRow>& batch);

} // namespace trowel::store
