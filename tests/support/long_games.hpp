// Whole games on boards of any size, for the review's tests and benchmarks.
#pragma once

#include <trowel/generate.hpp>

#include "board/cells.hpp"
#include "game/recording.hpp"
#include "solver/player.hpp"

namespace trowel::test {

/// A Classic game from the centre, which logs each move that changes something.
class LoggedGame {
public:
    LoggedGame(const Rules& rules, Seed seed)
        : recording_{.rules = rules, .layout = generate(rules, seed, centre(rules.size)).value()},
          timed_(recording_.start()) {
        play(InputKind::Open, centre(rules.size));
    }

    static Cell centre(Size size) { return {size.rows / 2, size.cols / 2}; }
    [[nodiscard]] const Game& game() const { return timed_.game(); }
    [[nodiscard]] const Recording& recording() const { return recording_; }

    void play(InputKind kind, Cell cell = {}) {
        const Input input{Millis{100 * recording_.inputs.size()}, kind, centre_of(cell)};
        if (timed_.apply(input)) recording_.inputs.push_back(input);
    }

private:
    Recording recording_;
    TimedGame timed_;
};

/// Opens every safe cell in reading order, whether anything proves it or not.
inline Recording game_in_reading_order(const Rules& rules, Seed seed) {
    LoggedGame logged(rules, seed);
    for (const Cell cell : every_cell(rules.size))
        if (!logged.game().layout().is_mine(cell)) logged.play(InputKind::Open, cell);
    return logged.recording();
}

/// The auto-player's game. Where its guess is a mine, the next safe cell is opened instead.
inline Recording game_by_logic(const Rules& rules, Seed seed) {
    LoggedGame logged(rules, seed);
    const Game& game = logged.game();
    solver::Player player(rules.size, solver::style_of(Strength::Fast));
    player.new_game(game.layout().mines());
    for (int told = 0; !game.over();) {
        for (; told < game.changes(); ++told)
            player.see(game.changed_cell(told), game.layout().number(game.changed_cell(told)));
        Cell cell = player.next().value().cell;
        while (game.layout().is_mine(cell) || game.state(cell) == CellState::Open)
            cell = rules.size.cell((rules.size.index(cell) + 1) % rules.size.cells());
        logged.play(InputKind::Open, cell);
    }
    return logged.recording();
}

} // namespace trowel::test
