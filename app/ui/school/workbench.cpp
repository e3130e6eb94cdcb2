#include "ui/school/workbench.hpp"

#include <algorithm>

#include "game/words.hpp"
#include "ui/kit/rows.hpp"

namespace trowel::ui {

namespace {

constexpr ImGuiWindowFlags fixed_region =
    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

void draw_bench_board(Kit& kit, const Workbench& bench) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect line{corner, corner + ImVec2{ImGui::GetContentRegionAvail().x, kit.px(26)}};
    draw_cell(kit, line, bench.status, Tone::Plain, Align::Left, Type::Strong);
    draw_cell(kit, line, bench.aside, Tone::Muted, Align::Right, Type::Strong);
    kit.probe.text(bench.status);
    ImGui::Dummy(line.GetSize());
    bench.board(ImMax(ImGui::GetContentRegionAvail(), {1, 1}));
}

/// Only the way onward stands on the right, so a double click on it lands on nothing else.
const BannerButton* draw_bench_buttons(Kit& kit, const std::vector<BannerButton>& buttons) {
    const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
    const BannerButton* chosen = nullptr;
    for (const BannerButton& button : buttons) {
        if (&button != &buttons.front()) ImGui::SameLine();
        if (button.style.emphasis == Emphasis::Primary)
            ImGui::SetCursorPosX(right - kit.button_width(button.label, button.style));
        if (kit.button(button.label, button.style)) chosen = &button;
    }
    return chosen;
}

} // namespace

void draw_workbench(Kit& kit, const Workbench& bench) {
    const ImVec2 padding = ImGui::GetStyle().WindowPadding;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const float width = std::round(std::clamp(room.x * 0.4F, kit.px(350), kit.px(440)));
    const ImRect panel{corner + ImVec2{room.x - width, 0}, corner + room};
    kit.region(
        "board", {room.x - width, room.y}, [&] { draw_bench_board(kit, bench); }, fixed_region);

    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(panel.Min, panel.Max, kit.theme().panel);
    list.AddRectFilled(panel.Min, {panel.Min.x + 1, panel.Max.y}, kit.theme().line);
    const float footer = ImGui::GetFrameHeight() + 2 * padding.y;
    ImGui::SetCursorScreenPos(panel.Min);
    kit.region("words", {width, room.y - footer}, bench.words);

    const BannerButton* chosen = nullptr;
    const ImVec2 foot{panel.Min.x, panel.Max.y - footer};
    list.AddRectFilled(foot, foot + ImVec2{width, 1}, kit.theme().line);
    ImGui::SetCursorScreenPos(foot);
    kit.region(
        "buttons", {width, footer}, [&] { chosen = draw_bench_buttons(kit, bench.buttons); },
        fixed_region);
    if (chosen != nullptr) chosen->action();
}

void draw_headline(Kit& kit, Icon icon, std::string_view text, Tone tone) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = kit.px(20);
    const float drop = std::round((kit.fonts[Type::Heading].size - side) / 2);
    draw_icon({*ImGui::GetWindowDrawList(), corner + ImVec2{0, drop}, side}, icon,
              kit.colour(tone));
    ImGui::SetCursorScreenPos(corner + ImVec2{kit.px(28), 0});
    kit.text(text, Type::Heading, tone);
}

std::string left_to_find(Mode mode, int mines) {
    return say(mode, counted(mines, "<mine>", "<mines>") + " left to find");
}

} // namespace trowel::ui
