#include "ui/screens/figure_rows.hpp"

#include <fmt/format.h>

#include "text/translate.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

void draw_figure_row(Gui& gui, const FigureRow& row, const std::string& value) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImRect box{corner, corner + ImVec2{ImGui::GetContentRegionAvail().x, gui.px(22)}};
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::Dummy(box.GetSize());
    ImGui::PopStyleVar();
    gui.tooltip(tr(row.meaning), box);
    gui.shows(tr("{}: {}", tr(row.label), value));
    draw_cell(gui, box, value, Tone::Plain, Align::Right, Type::Strong);
    box.Max.x -= gui.fonts[Type::Strong].measure(value).x + gui.px(4);
    draw_cell(gui, box, tr(row.label), Tone::Muted, Align::Left, Type::Small);
}

} // namespace trowel::ui
