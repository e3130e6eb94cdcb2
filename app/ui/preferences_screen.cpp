#include "ui/preferences_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "text/words.hpp"

namespace trowel::ui {

namespace {

void draw_appearance(Kit& kit, store::Settings& settings) {
    kit.text("Appearance", Type::Heading);
    const float width = kit.px(290);
    kit.row_label("Theme", width);
    if (int chosen = static_cast<int>(settings.theme); kit.segmented("Theme", theme_labels, chosen))
        settings.theme = static_cast<store::ThemeName>(chosen);

    constexpr std::array percents{75, 100, 125, 150, 200};
    std::vector<std::string> labels(percents.size());
    std::ranges::transform(percents, labels.begin(),
                           [](int size) { return fmt::format("{}%", size); });
    auto chosen = static_cast<int>(std::ranges::find(percents, settings.interface_percent) -
                                   percents.begin());
    kit.row_label("Interface size", width);
    if (kit.segmented("Interface size", labels, chosen))
        settings.interface_percent = percents[chosen];
    if (settings.interface_percent > 100)
        kit.text("The interface grows only as far as this screen allows.", Type::Small,
                 Tone::Muted);
    kit.toggle("Animations", settings.animations);
}

void draw_handling(Kit& kit, store::Settings& settings) {
    const auto said = [&](std::string_view text) { return say(settings.mode, text); };
    kit.text("Playing", Type::Heading);
    kit.toggle("Left click on a number chords", settings.left_chords,
               said("It <opens> the neighbours of a number that has enough <flags> around it."));
    kit.toggle("Question marks", settings.question_marks,
               said("A second right click turns a <flag> into a question mark."));
    kit.toggle(said("<Flag> mode, for touchpads"), settings.flag_mode,
               said("A left click places a <flag>, and a right click <opens>."));
    kit.toggle("Pause when the window loses focus", settings.pause_when_away);
    kit.toggle(said("Keys act on the <cell> under the pointer"), settings.keys_at_pointer);
}

} // namespace

void PreferencesScreen::draw(Shell& shell) {
    Kit& kit = shell.kit;
    kit.page("preferences", kit.px(520), [&] {
        draw_appearance(kit, shell.settings);
        kit.gap(kit.px(16));
        draw_handling(kit, shell.settings);
        kit.gap(kit.px(16));
        kit.text("Keys", Type::Heading);
        kit.text("Click a key to remove it, or + to add one.", Type::Small, Tone::Muted);
        for (const play::CommandInfo& info : play::all_commands())
            draw_keys(shell, info);
        kit.gap(kit.px(8));
        if (kit.button("Restore the default keys", {.enabled = !shell.settings.keys.empty()}))
            shell.settings.keys.clear();
    });
}

void PreferencesScreen::draw_keys(Shell& shell, const play::CommandInfo& info) {
    Kit& kit = shell.kit;
    const std::string label = say(shell.settings.mode, info.label);
    ImGui::PushID(static_cast<int>(info.command));
    kit.row_label(label, kit.px(290));
    for (const std::string& key : shell.keys().keys(info.command)) {
        if (kit.button(key, {.tooltip = "Remove"})) shell.keys().unbind(info.command, key);
        ImGui::SameLine();
    }
    if (listening_ == info.command)
        kit.button("Press a key, or Esc", {.selected = true});
    else if (kit.button("Add a key for " + label,
                        {.icon = Icon::Plus, .emphasis = Emphasis::Quiet, .icon_only = true}))
        listening_ = info.command;
    ImGui::PopID();
}

bool PreferencesScreen::handle(const Event& event, Shell& shell) {
    if (event.kind == Event::Kind::ButtonDown) listening_.reset();
    if (!listening_ || event.kind != Event::Kind::KeyDown || event.key.empty()) return false;
    const play::Command command = *std::exchange(listening_, std::nullopt);
    if (event.key == "Esc") return true;
    if (const auto loser = shell.keys().bind(command, event.key))
        shell.notify(fmt::format("{} no longer does “{}”.", event.key,
                                 say(shell.settings.mode, play::info_of(*loser).label)),
                     Tone::Bad);
    return true;
}

} // namespace trowel::ui
