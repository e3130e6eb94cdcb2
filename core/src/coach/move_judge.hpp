// Judges one move after another. It follows what the player sees, and remembers what has been
// proved: that stays true as more cells open, so most moves are judged without the solver.
#pragma once

#include <cstdint>

#include <trowel/game.hpp>
#include <trowel/solver.hpp>

#include "coach/review.hpp"

namespace trowel {

class MoveJudge {
public:
    MoveJudge(const Game& game, const Control& control);

    /// Fills in the verdict. `game` has already made the move, from `first_change` on.
    Result<void> judge(JudgedMove& move, const Game& game, int first_change);
    /// Takes in the numbers that the move showed.
    void note_opened(const Game& game, int first_change);
    /// After an undo.
    void start_over(const Game& game);

private:
    enum class Proved : std::uint8_t { Nothing, Safe, Mine };

    bool plainly_safe(Cell cell);
    bool plainly_mine(Cell cell);
    double chance_of_wrong_flag(const Game& game, Cell number);
    Result<void> call_blunder(JudgedMove& move);
    Result<void> call_needless(JudgedMove& move, const Odds& odds);
    Result<void> weigh_guess(JudgedMove& move, const Odds& odds);

    Position seen_;
    Grid<Proved> proved_;
    SolveOptions options_;
};

} // namespace trowel
