#include "ui/screens/history/statistics_view.hpp"

#include <fmt/format.h>

#include "coach/remark.hpp"
#include "game/describe.hpp"
#include "model/figure_text.hpp"
#include "text/counted.hpp"
#include "ui/screens/history/game_table.hpp"
#include "ui/screens/history/progress_chart.hpp"
#include "ui/screens/history/totals.hpp"

namespace trowel::ui {

namespace {

void draw_level_totals(Gui& gui, const store::Statistics& sum) {
    const bool won = !sum.wins.empty();
    const store::PastGame* flagless = sum.best_no_flag;
    const std::array<Total, 5> totals{{
        {"Best time", won ? describe(sum.best.front()->figures.time) : "–",
         won ? "median " + describe(sum.median_time) : "no win yet"},
        {"Without flags", flagless != nullptr ? describe(flagless->figures.time) : "–",
         flagless != nullptr ? model::day_text(*flagless) : "no such win yet"},
        {"Win rate", percent(sum.win_rate()),
         fmt::format("{} of {}", with_commas(std::ssize(sum.wins)), with_commas(sum.played))},
        {"Winning streak", with_commas(sum.streak), "longest " + with_commas(sum.longest_streak)},
        {"Best 3BV/s", sum.best_speed > 0 ? fmt::format("{:.2f}", sum.best_speed) : "–",
         "in a won game"},
    }};
    draw_totals(gui, totals);
}

void draw_progress_charts(Gui& gui, const store::Statistics& sum) {
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const ImVec2 size{std::floor((ImGui::GetContentRegionAvail().x - 2 * spacing) / 3),
                      gui.px(180)};
    draw_progress_chart(gui, {"Time", sum.times, "{:.4g} s", "win", "wins"}, size);
    ImGui::SameLine();
    draw_progress_chart(gui, {"3BV/s", sum.speeds, "{:.3g}", "win", "wins"}, size);
    ImGui::SameLine();
    draw_progress_chart(gui, {"Win rate", sum.win_percentages, "{:.0f}%", "game", "games", true},
                        {0, size.y});
}

} // namespace

const store::PastGame* draw_statistics(Gui& gui, const model::HistoryPage& page) {
    const store::Statistics& sum = page.statistics;
    if (sum.played == 0) {
        gui.gap(gui.px(20));
        gui.text("No games of this kind yet.", Type::Body, Tone::Muted);
        return nullptr;
    }
    draw_level_totals(gui, sum);
    draw_progress_charts(gui, sum);
    return sum.best.empty() ? nullptr : draw_best_times(gui, sum.best);
}

} // namespace trowel::ui
