#include "ui/play/side_panel.hpp"

#include "ui/history/history_screen.hpp"
#include "ui/play/aids.hpp"
#include "ui/play/size_fields.hpp"
#include "ui/school/school_screen.hpp"

namespace trowel::ui {

namespace {

constexpr float side_panel_width = 264;

void draw_ways_out(Shell& shell) {
    Kit& kit = shell.kit;
    if (kit.button("Field school",
                   {.icon = Icon::School, .tooltip = "Lessons, practice and classes"}))
        open_field_school(shell);
    ImGui::SameLine();
    if (kit.button("History", {.icon = Icon::Chart,
                               .width = ImGui::GetContentRegionAvail().x,
                               .tooltip = shell.with_key("Past games", play::Command::History)}))
        open_history(shell);
}

} // namespace

void SidePanel::draw(Shell& shell) {
    Kit& kit = shell.kit;
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{kit.px(side_panel_width), ImGui::GetContentRegionAvail().y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, corner + size, kit.theme().panel);
    list.AddRectFilled(corner + ImVec2{size.x - 1, 0}, corner + size, kit.theme().line);

    const float footer = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
    ImGui::BeginGroup();
    // Closer together in a low window, so that everything shows without scrolling.
    const bool low = size.y < kit.px(620);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {kit.px(8), kit.px(low ? 4 : 8)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {kit.px(10), kit.px(low ? 6 : 7)});
    kit.region("setup", {size.x, size.y - footer + kit.px(10)}, [&] {
        if (Mode mode = shell.session.game().rules().mode; draw_mode_switch(kit, mode))
            shell.report(shell.session.deal(shell.settings.rules(mode), shell.now));
        draw_size(shell);
        draw_aids(shell);
        code_.draw(shell);
    });
    ImGui::PopStyleVar(2);
    ImGui::SetCursorScreenPos(corner + ImVec2{0, size.y - footer});
    kit.region("ways out", {size.x, footer}, [&] { draw_ways_out(shell); });
    ImGui::EndGroup();
}

void SidePanel::draw_size(Shell& shell) {
    Kit& kit = shell.kit;
    const Game& game = shell.session.game();
    if (form_.base() != game.rules()) form_.reset(game.rules());
    kit.section("Size");
    const bool preset = draw_presets(kit, form_);
    const auto [edited, left] = draw_size_fields(kit, form_, std::exchange(wants_keyboard_, false));
    if (preset || left || (edited && game.status() == Status::Ready)) commit(shell);
    if (const auto typed = form_.rules(); typed && *typed != form_.base())
        kit.text("Press Enter for a new game of this size.", Type::Small, Tone::Muted);
}

bool SidePanel::commit(Shell& shell) {
    const auto typed = form_.rules();
    if (!typed || *typed == form_.base() || !shell.report(shell.session.deal(*typed, shell.now)))
        return false;
    form_.rebase(*typed);
    return true;
}

} // namespace trowel::ui
