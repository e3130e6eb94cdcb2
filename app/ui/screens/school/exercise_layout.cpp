#include "ui/screens/school/exercise_layout.hpp"

#include <algorithm>

#include "model/game/status_text.hpp"
#include "text/words.hpp"
#include "ui/widgets/narrow_window.hpp"
#include "ui/widgets/right_panel.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

void draw_exercise_board(Gui& gui, const ExerciseLayout& layout) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect line{corner, corner + ImVec2{ImGui::GetContentRegionAvail().x, gui.px(26)}};
    draw_cell(gui, line, layout.status, Tone::Plain, Align::Left, Type::Strong);
    draw_cell(gui, line, layout.aside, Tone::Muted, Align::Right, Type::Strong);
    gui.shows(layout.status);
    ImGui::Dummy(line.GetSize());
    layout.board(ImMax(ImGui::GetContentRegionAvail(), {1, 1}));
}

/// Only the way onward stands on the right, so a double click on it lands on nothing else.
const Button* draw_exercise_buttons(Gui& gui, const std::vector<Button>& buttons) {
    const float right = right_edge();
    const Button* chosen = nullptr;
    for (const Button& button : buttons) {
        if (&button != &buttons.front()) ImGui::SameLine();
        if (button.style.emphasis == Emphasis::Primary)
            ImGui::SetCursorPosX(right - gui.button_width(button.label, button.style));
        if (gui.button(button.id, button.label, button.style)) chosen = &button;
    }
    return chosen;
}

} // namespace

void draw_exercise_layout(Gui& gui, const ExerciseLayout& layout) {
    const float for_buttons =
        gui.width_of(layout.buttons) + 2 * ImGui::GetStyle().WindowPadding.x + gui.px(8);
    const float width = std::max(
        for_buttons, std::clamp(ImGui::GetContentRegionAvail().x * 0.4F, gui.px(350), gui.px(440)));
    const ImVec2 board = narrow_window(gui)
                             ? ImVec2{0, std::round(ImGui::GetContentRegionAvail().y * 0.55F)}
                             : ImVec2{-std::round(width), 0};
    gui.region("board", board, [&] { draw_exercise_board(gui, layout); }, unscrolled);
    const Button* chosen = nullptr;
    const auto words = [&] {
        layout.words();
        if (gui.platform.has_touch()) gui.text(model::touch_tip(), Type::Small, Tone::Muted);
    };
    draw_right_panel(gui, words, 1, [&] { chosen = draw_exercise_buttons(gui, layout.buttons); });
    if (chosen != nullptr) chosen->action();
}

void draw_headline(Gui& gui, Icon icon, std::string_view text, Tone tone) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float side = gui.px(20);
    const float drop = std::round((gui.fonts[Type::Heading].size - side) / 2);
    draw_icon({*ImGui::GetWindowDrawList(), corner + ImVec2{0, drop}, side}, icon,
              gui.colour(tone));
    ImGui::SetCursorScreenPos(corner + ImVec2{gui.px(28), 0});
    gui.text(text, Type::Heading, tone);
}

std::string left_to_find(Mode mode, int mines) {
    return sayn(mode, "{} <mine> left to find", "{} <mines> left to find", mines);
}

} // namespace trowel::ui
