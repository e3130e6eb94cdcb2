// One game from deal to end, with its log and its clock.
#pragma once

#include "game/recording.hpp"
#include "play/clock.hpp"

namespace trowel::play {

class Round {
public:
    Round(Game game, InputOptions input_options, Origin origin);
    /// Carries on where a recording stops, paused if that is in the middle of the game.
    explicit Round(Recording recording);

    [[nodiscard]] const Game& game() const { return timed_.game(); }
    [[nodiscard]] const TimedGame& timed() const { return timed_; }
    /// Its inputs only grow. Its layout is final once the game is settled.
    [[nodiscard]] const Recording& recording() const { return recording_; }
    [[nodiscard]] bool paused() const { return paused_; }
    [[nodiscard]] bool running() const;
    /// A no-guess board keeps its opening, since only from there can logic clear it.
    [[nodiscard]] bool can_undo() const { return game().moves() > moves_kept_; }
    [[nodiscard]] Millis time(Instant now) const;
    /// The latest move that changed the board.
    [[nodiscard]] std::optional<Move> last_move() const { return last_move_; }

    /// Applies and logs an input, and says whether the board changed.
    bool input(InputKind kind, Point at, Instant now);
    /// Only a game under way can be paused.
    void set_paused(bool paused, Instant now);
    /// Logs whichever settings differ from those in force.
    void set_input_options(InputOptions wanted, Instant now);
    /// Swaps in a copy of the game on which Game::settle has run.
    void adopt(Game settled);
    void mark_assisted() { recording_.assisted = true; }
    void count_hint() { ++recording_.hints; }

private:
    std::optional<Move> apply(const Input& input);
    [[nodiscard]] bool worth_logging(const Input& input) const;

    TimedGame timed_;
    Recording recording_;
    Clock clock_;
    std::optional<Move> last_move_;
    int moves_kept_ = 0;
    bool paused_ = false;
};

} // namespace trowel::play
