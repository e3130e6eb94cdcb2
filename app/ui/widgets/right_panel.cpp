#include "ui/widgets/right_panel.hpp"

namespace trowel::ui {

void draw_right_panel(Gui& gui, const std::function<void()>& body, int button_rows,
                      const std::function<void()>& buttons) {
    // It goes under an item that takes the whole width.
    if (ImGui::GetItemRectSize().x < ImGui::GetContentRegionAvail().x) ImGui::SameLine(0, 0);
    const ImGuiStyle& style = ImGui::GetStyle();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size = ImGui::GetContentRegionAvail();
    const float footer = static_cast<float>(button_rows) * ImGui::GetFrameHeightWithSpacing() -
                         style.ItemSpacing.y + 2 * style.WindowPadding.y;
    const ImVec2 foot = corner + ImVec2{0, size.y - footer};

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, corner + size, gui.theme().panel);
    list.AddRectFilled(corner, corner + ImVec2{1, size.y}, gui.theme().line);
    list.AddRectFilled(foot, foot + ImVec2{size.x, 1}, gui.theme().line);

    gui.region("body", {size.x, size.y - footer}, body);
    ImGui::SetCursorScreenPos(foot);
    gui.region("buttons", {size.x, footer}, buttons, unscrolled);
}

} // namespace trowel::ui
