#include "ui/screens/history/overview_view.hpp"

#include <array>

#include "game/describe.hpp"
#include "text/translate.hpp"
#include "ui/screens/history/game_table.hpp"
#include "ui/screens/history/totals.hpp"

namespace trowel::ui {

namespace {

Total sum_of_levels(std::string label, std::optional<Millis> sum) {
    return {std::move(label), sum ? describe(*sum) : "–",
            sum ? tr("of the first three levels") : tr("win the first three levels")};
}

} // namespace

OverviewChoice draw_overview(Gui& gui, const store::Overview& overview,
                             const store::DailyStanding& daily) {
    const std::array<Total, 4> totals{{
        sum_of_levels(tr("Sum of best times"), overview.sum_of_best),
        sum_of_levels(tr("Sum without flags"), overview.sum_without_flags),
        {tr("Today"), trn("{} game", "{} games", std::ssize(overview.today)),
         // Translators: {} is a number of games.
         trn("{} won", "{} won", overview.won_today)},
        {tr("Daily streak"), trn("{} day", "{} days", daily.streak),
         daily.retried ? tr("won today on a retry")
         : daily.time  ? tr("today in {}", describe(*daily.time))
                       : tr("not yet won today")},
    }};
    draw_totals(gui, totals);
    OverviewChoice choice{draw_level_table(gui, overview.levels)};
    if (!overview.today.empty()) choice.game = draw_todays_games(gui, overview.today);
    return choice;
}

} // namespace trowel::ui
