#include "ui/widgets/rows.hpp"

namespace trowel::ui {

float row_height(const Gui& gui) {
    return gui.px(30);
}

std::optional<int> draw_rows(Gui& gui, const RowList& rows) {
    const Theme& theme = gui.theme();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F),
                      rows.height > 0 ? rows.height : row_height(gui)};
    if (rows.reveal && rows.selected) {
        const float top = ImGui::GetCursorPosY() + static_cast<float>(*rows.selected) * size.y;
        ImGui::SetScrollY(std::min(
            top, std::max(ImGui::GetScrollY(), top + 2 * size.y - ImGui::GetWindowHeight())));
    }
    std::optional<int> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered, faded(theme.text, 0.08F));
    ImGui::PushStyleColor(ImGuiCol_ButtonActive, faded(theme.text, 0.16F));
    ImGuiListClipper clipper;
    clipper.Begin(rows.count, size.y);
    while (clipper.Step()) {
        for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
            ImGui::PushID(row);
            ImGui::PushStyleColor(ImGuiCol_Button,
                                  rows.selected == row ? faded(theme.accent, 0.2F) : 0);
            if (ImGui::Button("##row", size)) clicked = row;
            ImGui::PopStyleColor();
            ImGui::PopID();
            const ImRect box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
            const ImVec2 margin{gui.px(8), 0};
            gui.probe.area(rows.draw(row, {box.Min + margin, box.Max - margin}), box);
        }
    }
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar(2);
    return clicked;
}

void rows_region(Gui& gui, std::ptrdiff_t rows, const std::function<void()>& content) {
    const bool scrolls =
        static_cast<float>(rows) * row_height(gui) > ImGui::GetContentRegionAvail().y;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    gui.region("rows", {scrolls ? 0 : -ImGui::GetStyle().ScrollbarSize, 0}, content);
    ImGui::PopStyleVar();
}

void draw_cell(Gui& gui, ImRect box, std::string_view text, Tone tone, Align align, Type type) {
    const Font font = gui.fonts[type];
    const std::string shown = font.cut_to(text, box.GetWidth());
    const float x = align == Align::Left ? box.Min.x : box.Max.x - font.measure(shown).x;
    font.draw(*ImGui::GetWindowDrawList(), {x, box.GetCenter().y - font.size / 2}, gui.colour(tone),
              shown);
    if (shown != text) gui.tooltip(text, box);
}

} // namespace trowel::ui
