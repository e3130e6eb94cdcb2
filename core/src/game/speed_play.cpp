#include "game/speed_play.hpp"

#include <fmt/format.h>

#include "board/cells.hpp"
#include "board/random.hpp"
#include "text/translate.hpp"

namespace trowel {
namespace {

/// A few seconds' worth, at any level.
constexpr int cells_to_deal = 100'000'000;

void copy_marks(const Game& from, Game& to) {
    for (const Cell cell : every_cell(from.size()))
        while (to.state(cell) != from.state(cell))
            to.mark(cell, true);
}

} // namespace

Rules RankedLevel::rules() const {
    Rules ranked = Rules::classic(preset.size, preset.mines);
    ranked.first_click = FirstClick::Safe;
    return ranked;
}

std::optional<int> ranked_level_of(const Rules& rules) {
    const auto level = std::ranges::find(ranked_levels, rules, &RankedLevel::rules);
    if (level == ranked_levels.end()) return std::nullopt;
    return static_cast<int>(level - ranked_levels.begin());
}

bool is_too_easy_to_rank(const Recording& game, const Figures& figures) {
    const auto level = ranked_level_of(game.rules);
    return game.speed_play && level && figures.outcome == Outcome::Won &&
           figures.bbbv < ranked_levels[*level].least_bbbv;
}

Result<Game> settle_within(const Game& game, Cell start, Range bbbv, const Control& control) {
    const int deals = cells_to_deal / game.size().cells();
    for (int deal = 0; deal < deals; ++deal) {
        if (control.stopped()) return fail(tr("The search was cancelled"), Error::Cause::Cancelled);
        control.report(static_cast<double>(deal) / deals);
        auto next = Game::deal(game.rules(), advance(game.seed().value(), deal));
        if (!next) return next;
        if (const auto settled = next->settle(start); !settled)
            return tl::unexpected(settled.error());
        if (!bbbv.contains(figures_of(TimedGame(*next, {})).bbbv)) continue;
        copy_marks(game, *next);
        return next;
    }
    return fail(tr("Boards with a 3BV from {} to {} are too rare at this level. Widen "
                   "the range in Preferences",
                   bbbv.least, bbbv.most),
                Error::Cause::OutOfBudget);
}

} // namespace trowel
