#include "ui/play/side_panel.hpp"

#include "game/words.hpp"
#include "ui/play/entries.hpp"
#include "ui/play/size_fields.hpp"

namespace trowel::ui {

namespace {

constexpr float side_panel_width = 264;

void draw_first_click(Kit& kit, Rules& rules) {
    const std::array<std::string, 3> labels{"Can lose", "Safe", "An opening"};
    int chosen = static_cast<int>(first_click_protection(rules));
    kit.row_label("First click", kit.px(146));
    ImGui::BeginDisabled(rules.no_guess);
    if (kit.dropdown("First click", labels, chosen))
        rules.first_click = static_cast<FirstClick>(chosen);
    ImGui::EndDisabled();
    if (rules.no_guess) kit.tooltip("Without guessing, the first click is always an opening.");
}

void draw_technique(Kit& kit, Rules& rules) {
    const std::array<std::string, 5> labels{"Any", "One number", "Pairs", "Chains", "The total"};
    int chosen = rules.needs ? static_cast<int>(*rules.needs) + 1 : 0;
    kit.row_label("Difficulty", kit.px(146));
    if (kit.dropdown("Difficulty", labels, chosen))
        rules.needs =
            chosen == 0 ? std::nullopt : std::optional(static_cast<Technique>(chosen - 1));
}

void draw_aids(Shell& shell) {
    Kit& kit = shell.kit;
    Rules rules = shell.session.game().rules();
    const auto said = [&](std::string_view text) { return say(rules.mode, text); };
    kit.section("Aids");
    draw_first_click(kit, rules);
    kit.toggle(said("<Open> empty areas"), rules.cascade,
               said("A <cell> with no <mines> beside it <opens> its neighbours too."));
    kit.toggle("No guessing", rules.no_guess, said("Logic alone can clear every <board>."));
    if (rules.no_guess)
        draw_technique(kit, rules);
    else
        rules.needs.reset();
    if (rules != shell.session.game().rules()) shell.report(shell.session.deal(rules, shell.now));

    bool shown = shell.session.shows_mines();
    if (kit.toggle(said("Show <mines>"), shown,
                   "See where they lie. The game is marked as assisted."))
        shell.session.show_mines(shown);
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
    kit.region("entries", {size.x, footer}, [&] { draw_entries(shell); });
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
