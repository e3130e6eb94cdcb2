#include "ui/screens/history/totals.hpp"

#include <fmt/format.h>

#include "ui/widgets/rows.hpp"

namespace trowel::ui {

void draw_totals(Gui& gui, std::span<const Total> totals) {
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float width = std::floor(
        (ImGui::GetContentRegionAvail().x + spacing) / static_cast<float>(totals.size()) - spacing);
    for (const Total& total : totals) {
        if (&total != totals.data()) ImGui::SameLine();
        const bool last = &total == &totals.back();
        gui.card(
            fmt::format("total {}", &total - totals.data()).c_str(), {last ? 0 : width, gui.px(92)},
            [&] {
                const ImVec2 corner = ImGui::GetWindowPos() + ImVec2{gui.px(14), gui.px(10)};
                const auto line = [&](float top, float bottom) {
                    return ImRect{corner + ImVec2{0, gui.px(top)},
                                  corner + ImVec2{width - gui.px(20), gui.px(bottom)}};
                };
                draw_cell(gui, line(0, 18), total.label, Tone::Muted, Align::Left, Type::Small);
                draw_cell(gui, line(18, 54), total.value, Tone::Plain, Align::Left, Type::Title);
                draw_cell(gui, line(54, 72), total.note, Tone::Muted, Align::Left, Type::Small);
                gui.shows(fmt::format("{}: {}, {}", total.label, total.value, total.note));
            },
            ImGuiWindowFlags_NoScrollWithMouse);
    }
}

} // namespace trowel::ui
