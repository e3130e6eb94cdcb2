#include "ui/screens/history/overview_view.hpp"

#include <array>

#include "game/describe.hpp"
#include "text/counted.hpp"
#include "ui/screens/history/game_table.hpp"
#include "ui/screens/history/totals.hpp"

namespace trowel::ui {

namespace {

Total sum_of_levels(std::string label, std::optional<Millis> sum) {
    return {std::move(label), sum ? describe(*sum) : "–",
            sum ? "of the first three levels" : "win the first three levels"};
}

} // namespace

OverviewChoice draw_overview(Gui& gui, const store::Overview& overview,
                             const store::DailyStanding& daily) {
    const std::array<Total, 4> totals{{
        sum_of_levels("Sum of best times", overview.sum_of_best),
        sum_of_levels("Sum without flags", overview.sum_without_flags),
        {"Today", counted(std::ssize(overview.today), "game", "games"),
         with_commas(overview.won_today) + " won"},
        {"Daily streak", counted(daily.streak, "day", "days"),
         daily.retried ? "won today on a retry"
         : daily.time  ? "today in " + describe(*daily.time)
                       : "not yet won today"},
    }};
    draw_totals(gui, totals);
    OverviewChoice choice{draw_level_table(gui, overview.levels)};
    if (!overview.today.empty()) choice.game = draw_todays_games(gui, overview.today);
    return choice;
}

} // namespace trowel::ui
