#include "ui/screens/history/statistics_view.hpp"

#include <fmt/format.h>

#include "coach/remark.hpp"
#include "game/describe.hpp"
#include "text/counted.hpp"
#include "ui/screens/history/game_table.hpp"
#include "ui/screens/history/progress_chart.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

struct Total {
    std::string label;
    std::string value;
    std::string note;
};

void draw_totals(Gui& gui, const store::Statistics& sum) {
    const bool won = !sum.wins.empty();
    const std::array<Total, 4> totals{{
        {"Best time", won ? describe(sum.best.front()->figures.time) : "–",
         won ? "median " + describe(sum.median_time) : "no win yet"},
        {"Win rate", percent(sum.win_rate()),
         fmt::format("{} of {}", with_commas(std::ssize(sum.wins)), with_commas(sum.played))},
        {"Winning streak", with_commas(sum.streak), "longest " + with_commas(sum.longest_streak)},
        {"Best 3BV/s", sum.best_speed > 0 ? fmt::format("{:.2f}", sum.best_speed) : "–",
         "in a won game"},
    }};
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor((ImGui::GetContentRegionAvail().x - 3 * spacing) / 4);
    for (const Total& total : totals) {
        if (&total != totals.data()) ImGui::SameLine();
        const bool last = &total == &totals.back();
        gui.card(
            total.label.c_str(), {last ? 0 : width, gui.px(92)},
            [&] {
                const ImVec2 corner = ImGui::GetWindowPos() + ImVec2{gui.px(14), gui.px(10)};
                const auto line = [&](float top, float bottom) {
                    return ImRect{corner + ImVec2{0, gui.px(top)},
                                  corner + ImVec2{width - gui.px(20), gui.px(bottom)}};
                };
                draw_cell(gui, line(0, 18), total.label, Tone::Muted, Align::Left, Type::Small);
                draw_cell(gui, line(18, 54), total.value, Tone::Plain, Align::Left, Type::Title);
                draw_cell(gui, line(54, 72), total.note, Tone::Muted, Align::Left, Type::Small);
                gui.probe.text(fmt::format("{}: {}, {}", total.label, total.value, total.note));
            },
            ImGuiWindowFlags_NoScrollWithMouse);
    }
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
        gui.text("No finished games of this kind yet.", Type::Body, Tone::Muted);
        return nullptr;
    }
    draw_totals(gui, sum);
    draw_progress_charts(gui, sum);
    return sum.best.empty() ? nullptr : draw_best_times(gui, sum.best);
}

} // namespace trowel::ui
