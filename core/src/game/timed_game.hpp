// A Game driven by timed input. Live play, resuming, replays and reviews all go through this.
#pragma once

#include <optional>

#include <trowel/game.hpp>

#include "game/gestures.hpp"
#include "game/input.hpp"

namespace trowel {

struct Move {
    Action action = Action::None;
    Cell cell;
};

class TimedGame {
public:
    TimedGame(Game game, InputOptions input_options)
        : game_(std::move(game)), input_options_(input_options) {}

    /// Returns the move, if the input changed the board. After the end only Undo and the settings
    /// have any effect.
    std::optional<Move> apply(const Input& input);
    /// What the input would try to do, without doing it.
    [[nodiscard]] Move foresee(const Input& input) const;
    /// Swaps in a copy of the game on which Game::settle has run.
    void adopt(Game settled) { game_ = std::move(settled); }

    [[nodiscard]] const Game& game() const { return game_; }
    [[nodiscard]] const Gestures& gestures() const { return gestures_; }
    [[nodiscard]] InputOptions input_options() const { return input_options_; }
    [[nodiscard]] Point pointer() const { return pointer_; }
    /// When the first cell opened, in the log's time.
    [[nodiscard]] std::optional<Millis> started_at() const { return started_at_; }
    /// From the first opening to the input that ended the game, or else to the latest input.
    [[nodiscard]] Millis time() const { return time_; }

private:
    Move interpret(Gestures& gestures, const Input& input) const;
    bool perform(Move move);

    Game game_;
    InputOptions input_options_;
    Gestures gestures_;
    Point pointer_;
    std::optional<Millis> started_at_;
    Millis time_{};
};

} // namespace trowel
