#include "game/figures.hpp"

#include <vector>

#include "board/cells.hpp"

namespace trowel {

namespace {

/// What a cell adds to 3BV. A mine, an opening's rim and a cell already counted add nothing.
enum class Worth : std::uint8_t { Nothing, Zero, Lone };

Grid<Worth> worth_of_cells(const Game& game) {
    const Layout& layout = game.layout();
    Grid<Worth> worth(layout.size());
    for (const Cell cell : every_cell(layout.size()))
        if (!layout.is_mine(cell))
            worth[cell] =
                game.rules().cascade && layout.number(cell) == 0 ? Worth::Zero : Worth::Lone;
    for (const Cell cell : every_cell(layout.size()))
        if (worth[cell] == Worth::Zero)
            for (const Cell near : layout.size().neighbours(cell))
                if (worth[near] == Worth::Lone) worth[near] = Worth::Nothing;
    return worth;
}

struct Patch {
    int cells = 0;
    int open = 0;
};

/// Measures the patch of like cells around `start`, and strikes it from `worth`.
Patch take_patch(const Game& game, Grid<Worth>& worth, Cell start) {
    const Worth kind = std::exchange(worth[start], Worth::Nothing);
    Patch patch;
    for (std::vector<Cell> pending{start}; !pending.empty();) {
        const Cell cell = pending.back();
        pending.pop_back();
        ++patch.cells;
        if (game.state(cell) == CellState::Open) ++patch.open;
        for (const Cell near : game.size().neighbours(cell)) {
            if (worth[near] != kind) continue;
            worth[near] = Worth::Nothing;
            pending.push_back(near);
        }
    }
    return patch;
}

Outcome outcome_of(Status status) {
    if (status == Status::Won) return Outcome::Won;
    return status == Status::Lost ? Outcome::Lost : Outcome::Unfinished;
}

} // namespace

std::optional<double> Figures::bbbv_per_second() const {
    if (time <= Millis{0}) return std::nullopt;
    return bbbv_solved / std::chrono::duration<double>(time).count();
}

std::optional<double> Figures::efficiency() const {
    if (clicks.total() == 0) return std::nullopt;
    return static_cast<double>(bbbv_solved) / clicks.total();
}

Figures running_figures(const TimedGame& timed) {
    const Status status = timed.game().status();
    return {.outcome = outcome_of(status),
            .time = timed.time(),
            .clicks = timed.gestures().clicks(),
            .no_flag = status == Status::Won && !timed.has_flagged(),
            .effective_clicks = timed.effective_clicks(),
            .path = timed.path()};
}

Figures figures_of(const TimedGame& timed) {
    const Game& game = timed.game();
    Figures figures = running_figures(timed);
    Grid<Worth> worth = worth_of_cells(game);
    for (const Cell cell : every_cell(game.size())) {
        if (worth[cell] == Worth::Zero) {
            const Patch opening = take_patch(game, worth, cell);
            ++figures.openings;
            ++figures.bbbv;
            if (opening.open == opening.cells) ++figures.bbbv_solved;
        } else if (worth[cell] == Worth::Lone) {
            const Patch island = take_patch(game, worth, cell);
            ++figures.islands;
            figures.bbbv += island.cells;
            figures.bbbv_solved += island.open;
        }
    }
    return figures;
}

Figures figures_of(const Recording& recording) {
    Figures figures = figures_of(recording.finish());
    if (recording.inputs.empty()) figures.outcome = Outcome::Board;
    return figures;
}

} // namespace trowel
