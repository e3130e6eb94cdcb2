#include "model/game/daily_board.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "store/io/wall_clock.hpp"

namespace trowel::model {

Result<void> play_daily(GameController& controller, Date date, bool attempted, Instant now) {
    const Deal deal = daily_deal(date);
    const Origin origin = date != store::today() ? Origin::KnownBoard
                          : attempted            ? Origin::Retried
                                                 : Origin::Dealt;
    return game_from(deal).map([&](Game game) {
        GameState state(std::move(game), origin);
        state.recording.first_click = deal.start;
        controller.start(std::move(state), now);
    });
}

std::optional<Date> attempted_daily(const GameController& controller) {
    const Recording& game = controller.recording();
    const bool attempted = controller.begun() || (controller.timed().started_at() && game.assisted);
    return attempted ? daily_date(game) : std::nullopt;
}

std::string daily_name(const Recording& game) {
    const auto date = daily_date(game);
    if (!date) return {};
    return date == store::today() ? "Today's board" : "Board of " + iso_day(*date);
}

std::string daily_result(const Recording& game, const store::Ending& ending) {
    const Figures& figures = ending.figures;
    const bool won = figures.outcome == Outcome::Won;
    std::string line = fmt::format("Trowel daily {}: {} {}", iso_day(daily_date(game).value()),
                                   won ? "won in" : "lost after", describe(figures.time));
    if (figures.no_flag) line += ", no flags";
    if (game.used_flag_aid()) line += ", flag aid";
    if (game.assisted) line += ", with help";
    const bool first = ending.stored && ending.stored->counts_as;
    if (ending.daily && ending.daily->attempts > 1 && !first)
        line += fmt::format(", attempt {}", ending.daily->attempts);
    else if (game.origin != Origin::Dealt)
        line += ", practice";
    if (ending.daily && ending.daily->time && ending.daily->streak > 1)
        line += fmt::format(", {}-day streak", ending.daily->streak);
    return line;
}

} // namespace trowel::model
