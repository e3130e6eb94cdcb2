#include "ui/school/workbench.hpp"

#include <algorithm>

#include "text/counted.hpp"
#include "text/words.hpp"
#include "ui/kit/right_panel.hpp"
#include "ui/kit/rows.hpp"

namespace trowel::ui {

namespace {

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
    const float right = right_edge();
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
    const float width =
        std::clamp(ImGui::GetContentRegionAvail().x * 0.4F, kit.px(350), kit.px(440));
    kit.region("board", {-std::round(width), 0}, [&] { draw_bench_board(kit, bench); }, unscrolled);
    const BannerButton* chosen = nullptr;
    draw_right_panel(kit, bench.words, 1, [&] { chosen = draw_bench_buttons(kit, bench.buttons); });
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
