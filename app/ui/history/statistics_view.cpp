#include "ui/history/statistics_view.hpp"

#include <fmt/format.h>

#include "coach/remark.hpp"
#include "game/describe.hpp"
#include "text/counted.hpp"
#include "ui/history/game_table.hpp"
#include "ui/history/progress_chart.hpp"
#include "ui/kit/rows.hpp"

namespace trowel::ui {

namespace {

struct Total {
    std::string label;
    std::string value;
    std::string note;
};

void draw_totals(Kit& kit, const store::Statistics& sum) {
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
        kit.card(
            total.label.c_str(), {last ? 0 : width, kit.px(92)},
            [&] {
                const ImVec2 corner = ImGui::GetWindowPos() + ImVec2{kit.px(14), kit.px(10)};
                const auto line = [&](float top, float bottom) {
                    return ImRect{corner + ImVec2{0, kit.px(top)},
                                  corner + ImVec2{width - kit.px(20), kit.px(bottom)}};
                };
                draw_cell(kit, line(0, 18), total.label, Tone::Muted, Align::Left, Type::Small);
                draw_cell(kit, line(18, 54), total.value, Tone::Plain, Align::Left, Type::Title);
                draw_cell(kit, line(54, 72), total.note, Tone::Muted, Align::Left, Type::Small);
                kit.probe.text(fmt::format("{}: {}, {}", total.label, total.value, total.note));
            },
            ImGuiWindowFlags_NoScrollWithMouse);
    }
}

void draw_progress_charts(Kit& kit, const store::Statistics& sum) {
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const ImVec2 size{std::floor((ImGui::GetContentRegionAvail().x - 2 * spacing) / 3),
                      kit.px(180)};
    draw_progress_chart(kit, {"Time", sum.times, "{:.4g} s", "win", "wins"}, size);
    ImGui::SameLine();
    draw_progress_chart(kit, {"3BV/s", sum.speeds, "{:.3g}", "win", "wins"}, size);
    ImGui::SameLine();
    draw_progress_chart(kit, {"Win rate", sum.win_percentages, "{:.0f}%", "game", "games", true},
                        {0, size.y});
}

} // namespace

const store::PastGame* draw_statistics(Kit& kit, const play::LedgerPage& page) {
    const store::Statistics& sum = page.statistics;
    if (sum.played == 0) {
        kit.gap(kit.px(20));
        kit.text("No finished games of this kind yet.", Type::Body, Tone::Muted);
        return nullptr;
    }
    draw_totals(kit, sum);
    draw_progress_charts(kit, sum);
    return sum.best.empty() ? nullptr : draw_best_times(kit, sum.best);
}

} // namespace trowel::ui
