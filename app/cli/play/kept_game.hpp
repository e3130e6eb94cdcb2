// The game of `trowel play`, with its log and its clock, kept in step with the history. What counts
// as help, and when the clock runs, are as in model::GameController.
#pragma once

#include <chrono>

#include "store/history/game_writer.hpp"

namespace trowel::cli {

/// A game before its first move.
struct NewGame {
    Game game;
    Origin origin = Origin::Dealt;
    /// Made for the player.
    std::optional<Cell> first_click;
    /// For a board that was not dealt from a seed.
    std::string code;
};

class KeptGame {
public:
    KeptGame(store::GameWriter& writer, NewGame fresh, std::string player);
    /// Carries on with a game that an earlier run left.
    KeptGame(store::GameWriter& writer, Recording unfinished);

    [[nodiscard]] const Game& game() const { return timed_.game(); }
    [[nodiscard]] const Recording& recording() const { return log_; }
    [[nodiscard]] std::optional<Move> last_move() const { return last_move_; }
    /// The clock has started. A given opening does not start it.
    [[nodiscard]] bool begun() const { return timed_.started_at() && !awaits_player_; }
    [[nodiscard]] bool under_way() const { return begun() && !game().over(); }
    [[nodiscard]] bool can_undo() const {
        return timed_.can_undo() && game().moves() > moves_kept_;
    }
    [[nodiscard]] Millis time() const;

    /// Lays the mines for a first click at `start`. Fails if no no-guess board is found.
    Result<void> settle(Cell start, const Control& control);
    /// Returns the move, if the board changed.
    std::optional<Move> play(InputKind kind, Cell cell = {});
    void count_hint();
    /// Tells the writer what is new. The caller flushes it.
    void report();

private:
    using Clock = std::chrono::steady_clock;

    std::optional<Move> apply(const Input& input);
    /// In the log's time.
    [[nodiscard]] Millis now() const;
    void run_clock();

    store::GameWriter* writer_;
    TimedGame timed_;
    Recording log_;
    std::optional<Move> last_move_;
    /// Undo stops here: an opening that was given stays, as does that of a no-guess board.
    int moves_kept_ = 0;
    bool awaits_player_ = false;
    Millis banked_{};
    std::optional<Clock::time_point> running_since_;
    /// Empty until the writer has the game.
    std::optional<std::size_t> inputs_reported_;
};

} // namespace trowel::cli
