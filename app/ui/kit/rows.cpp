#include "ui/kit/rows.hpp"

namespace trowel::ui {

float row_height(const Kit& kit) {
    return kit.px(30);
}

std::optional<int> draw_rows(Kit& kit, const RowList& rows) {
    const Theme& theme = kit.theme();
    const ImVec2 size{std::max(ImGui::GetContentRegionAvail().x, 1.0F), row_height(kit)};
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
            const ImVec2 margin{kit.px(8), 0};
            kit.probe.area(rows.draw(row, {box.Min + margin, box.Max - margin}), box);
        }
    }
    ImGui::PopStyleColor(2);
    ImGui::PopStyleVar(2);
    return clicked;
}

void rows_region(Kit& kit, std::ptrdiff_t rows, const std::function<void()>& content) {
    const bool scrolls =
        static_cast<float>(rows) * row_height(kit) > ImGui::GetContentRegionAvail().y;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    kit.region("rows", {scrolls ? 0 : -ImGui::GetStyle().ScrollbarSize, 0}, content);
    ImGui::PopStyleVar();
}

void draw_cell(Kit& kit, ImRect box, std::string_view text, Tone tone, Align align, Type type) {
    const Font font = kit.fonts[type];
    const std::string shown = font.cut_to(text, box.GetWidth());
    const float x = align == Align::Left ? box.Min.x : box.Max.x - font.measure(shown).x;
    font.draw(*ImGui::GetWindowDrawList(), {x, box.GetCenter().y - font.size / 2}, kit.colour(tone),
              shown);
    if (shown != text) kit.tooltip(text, box);
}

} // namespace trowel::ui
