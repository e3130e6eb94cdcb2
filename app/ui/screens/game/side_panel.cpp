#include "ui/screens/game/side_panel.hpp"

#include "ui/screens/game/aids.hpp"
#include "ui/screens/game/size_fields.hpp"
#include "ui/screens/navigation.hpp"

namespace trowel::ui {

namespace {

constexpr float side_panel_width = 264;

void draw_ways_out(Gui& gui, model::Services& services, ScreenStack& screens) {
    if (gui.button("field_school", "Field school",
                   {.icon = Icon::School, .tooltip = "Lessons, practice and classes"}))
        open_field_school(screens);
    ImGui::SameLine();
    if (gui.button("history", "History",
                   {.icon = Icon::Chart,
                    .width = ImGui::GetContentRegionAvail().x,
                    .tooltip = services.with_key("Past games", model::Command::History)}))
        open_history(screens);
}

} // namespace

void SidePanel::draw() {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{gui_.px(side_panel_width), ImGui::GetContentRegionAvail().y};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.AddRectFilled(corner, corner + size, gui_.theme().panel);
    list.AddRectFilled(corner + ImVec2{size.x - 1, 0}, corner + size, gui_.theme().line);

    const float footer = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
    ImGui::BeginGroup();
    // Closer together in a low window, so that everything shows without scrolling.
    const bool low = size.y < gui_.px(620);
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui_.px(8), gui_.px(low ? 4 : 8)});
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {gui_.px(10), gui_.px(low ? 6 : 7)});
    gui_.region("setup", {size.x, size.y - footer + gui_.px(10)}, [&] {
        if (Mode mode = services_.game.game().rules().mode; draw_mode_switch(gui_, mode))
            services_.deal(services_.settings.rules(mode), gui_.now);
        draw_size();
        draw_aids(gui_, services_);
        code_.draw(gui_, services_, screens_);
    });
    ImGui::PopStyleVar(2);
    ImGui::SetCursorScreenPos(corner + ImVec2{0, size.y - footer});
    gui_.region("ways out", {size.x, footer}, [&] { draw_ways_out(gui_, services_, screens_); });
    ImGui::EndGroup();
}

void SidePanel::draw_size() {
    const Game& game = services_.game.game();
    if (form_.base() != game.rules()) form_.reset(game.rules());
    gui_.section("Size");
    const bool preset = draw_presets(gui_, form_);
    const auto [edited, left] =
        draw_size_fields(gui_, form_, std::exchange(wants_keyboard_, false));
    if (preset || left || (edited && game.status() == Status::Ready)) commit();
    if (const auto typed = form_.rules(); typed && *typed != form_.base())
        gui_.text("Press Enter for a new game of this size.", Type::Small, Tone::Muted);
}

bool SidePanel::commit() {
    const auto typed = form_.rules();
    if (!typed || *typed == form_.base() || !services_.deal(*typed, gui_.now)) return false;
    form_.rebase(*typed);
    return true;
}

} // namespace trowel::ui
