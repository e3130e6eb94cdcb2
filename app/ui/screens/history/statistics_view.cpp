#include "ui/screens/history/statistics_view.hpp"

#include <fmt/format.h>

#include "coach/remark.hpp"
#include "game/describe.hpp"
#include "model/figure_text.hpp"
#include "text/translate.hpp"
#include "ui/screens/history/game_table.hpp"
#include "ui/screens/history/progress_chart.hpp"
#include "ui/screens/history/totals.hpp"

namespace trowel::ui {

namespace {

void draw_level_totals(Gui& gui, const store::Statistics& sum) {
    const bool won = !sum.wins.empty();
    const store::PastGame* flagless = sum.best_no_flag;
    const std::array<Total, 5> totals{{
        {tr("Best time"), won ? describe(sum.best.front()->figures.time) : "–",
         won ? tr("median {}", describe(sum.median_time)) : tr("no win yet")},
        {tr("Without flags"), flagless != nullptr ? describe(flagless->figures.time) : "–",
         flagless != nullptr ? model::day_text(*flagless) : tr("no such win yet")},
        {tr("Win rate"), percent(sum.win_rate()),
         tr("{} of {}", with_commas(std::ssize(sum.wins)), with_commas(sum.played))},
        {tr("Winning streak"), with_commas(sum.streak),
         tr("longest {}", with_commas(sum.longest_streak))},
        {tr("Best 3BV/s"), sum.best_speed > 0 ? fmt::format("{:.2f}", sum.best_speed) : "–",
         tr("in a won game")},
    }};
    draw_totals(gui, totals);
}

void draw_progress_charts(Gui& gui, const store::Statistics& sum) {
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const ImVec2 size{std::floor((ImGui::GetContentRegionAvail().x - 2 * spacing) / 3),
                      gui.px(180)};
    const auto seconds = [](double value) { return tr("{} s", fmt::format("{:.4g}", value)); };
    const auto speed = [](double value) { return fmt::format("{:.3g}", value); };
    const auto rate = [](double value) { return fmt::format("{:.0f}%", value); };
    draw_progress_chart(gui, {message("Time"), sum.times, seconds}, size);
    ImGui::SameLine();
    draw_progress_chart(gui, {message("3BV/s"), sum.speeds, speed}, size);
    ImGui::SameLine();
    draw_progress_chart(gui, {message("Win rate"), sum.win_percentages, rate, true}, {0, size.y});
}

} // namespace

const store::PastGame* draw_statistics(Gui& gui, const model::HistoryPage& page) {
    const store::Statistics& sum = page.statistics;
    if (sum.played == 0) {
        gui.gap(gui.px(20));
        gui.text(tr("No games of this kind yet."), Type::Body, Tone::Muted);
        return nullptr;
    }
    draw_level_totals(gui, sum);
    draw_progress_charts(gui, sum);
    return sum.best.empty() ? nullptr : draw_best_times(gui, sum.best);
}

} // namespace trowel::ui
