#include "ui/widgets/logo.hpp"

namespace trowel::ui {

void draw_masthead(Gui& gui, std::string_view line) {
    const float side = gui.px(60);
    const Pen pen(*ImGui::GetWindowDrawList(), ImGui::GetCursorScreenPos(), side);
    pen.box({0, 0}, {100, 100}, rgb(0xb4532a), 22);
    for (const ImVec2 tile : {ImVec2{10, 10}, {38, 10}, {10, 38}, {66, 38}, {38, 66}, {66, 66}})
        pen.box(tile, tile + ImVec2{24, 24}, rgb(0xc96a3d), 6);
    pen.fill({{12, 88}, {32, 34}, {55, 45}, {66, 68}}, rgb(0xfff7ea));
    pen.fill({{12, 88}, {55, 45}, {66, 68}}, rgb(0xe3d5bf));
    pen.line({{45, 55}, {66, 34}}, rgb(0x8d7f6c), 6);
    pen.line({{67, 33}, {83, 17}}, rgb(0x3a2519), 15);
    ImGui::Dummy({side, side});

    ImGui::SameLine(0, gui.px(14));
    ImGui::BeginGroup();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, gui.px(3)});
    gui.text("Trowel", Type::Title);
    gui.text(line, Type::Body, Tone::Muted);
    ImGui::PopStyleVar();
    ImGui::EndGroup();
}

} // namespace trowel::ui
