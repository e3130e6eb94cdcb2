#include "ui/screens/game/size_fields.hpp"

#include <fmt/format.h>

#include "text/words.hpp"

namespace trowel::ui {

using model::SizeField;

namespace {

bool draw_step_button(Gui& gui, model::SizeForm& form, SizeField field, int by) {
    // Tab goes from field to field.
    ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop | ImGuiItemFlags_ButtonRepeat, true);
    const bool pressed =
        gui.button(fmt::format("{}{:+}", static_cast<int>(field), by),
                   fmt::format("{}: {}", form.label(field), by > 0 ? "more" : "fewer"),
                   {.icon = by > 0 ? Icon::Plus : Icon::Minus,
                    .icon_only = true,
                    .enabled = form.can_step(field, by),
                    .tooltip = by > 0 ? "One more" : "One fewer"});
    ImGui::PopItemFlag();
    if (pressed) form.step(field, by);
    return pressed;
}

FieldEvents draw_size_field(Gui& gui, model::SizeForm& form, SizeField field, bool take_keyboard) {
    const float spacing = gui.px(4);
    const float field_width = gui.px(76);
    gui.row_label(form.label(field), field_width + 2 * (ImGui::GetFrameHeight() + spacing));
    bool stepped = draw_step_button(gui, form, field, -1);
    ImGui::SameLine(0, spacing);

    if (take_keyboard) ImGui::SetKeyboardFocusHere();
    std::string text = form.text(field);
    const bool left =
        gui.field(form.label(field), text, field_width, {}, form.problem(field).has_value()).left;
    const bool edited = text != form.text(field);
    form.type(field, text);

    ImGui::SameLine(0, spacing);
    stepped = draw_step_button(gui, form, field, +1) || stepped;
    if (const auto problem = form.problem(field)) gui.text(*problem, Type::Small, Tone::Bad);
    return {edited || stepped, left || stepped};
}

} // namespace

FieldEvents draw_size_fields(Gui& gui, model::SizeForm& form, bool take_keyboard) {
    FieldEvents events;
    for (const SizeField field : {SizeField::Rows, SizeField::Columns, SizeField::Mines}) {
        if (!form.has(field)) continue;
        const auto [edited, left] =
            draw_size_field(gui, form, field, take_keyboard && field == SizeField::Rows);
        events = {events.edited || edited, events.left || left};
    }
    if (const auto rules = form.rules(); rules && !rules->mines) {
        const Range artifacts = mine_range(*rules);
        gui.text(
            fmt::format("Each site holds {} to {} artifacts.", artifacts.least, artifacts.most),
            Type::Small, Tone::Muted);
    }
    return events;
}

bool draw_presets(Gui& gui, model::SizeForm& form) {
    if (form.base().mode != Mode::Classic) return false;
    const auto typed = form.rules();
    std::vector<std::string> labels;
    int chosen = std::ssize(classic_presets);
    for (const Preset& preset : classic_presets) {
        if (typed && typed->size == preset.size && typed->mines == preset.mines)
            chosen = static_cast<int>(labels.size());
        labels.emplace_back(preset.name);
    }
    if (chosen == std::ssize(classic_presets)) labels.emplace_back("Custom");
    if (!gui.dropdown("Level", labels, chosen)) return false;

    const Preset& preset = classic_presets[chosen];
    form.type(SizeField::Rows, std::to_string(preset.size.rows));
    form.type(SizeField::Columns, std::to_string(preset.size.cols));
    form.type(SizeField::Mines, std::to_string(preset.mines));
    return true;
}

bool draw_mode_switch(Gui& gui, Mode& mode) {
    const std::array labels{say(Mode::Bombs, "<Game>"), say(Mode::Dig, "<Game>"),
                            say(Mode::Classic, "<Game>")};
    int chosen = static_cast<int>(mode);
    const bool changed = gui.segmented("Game", labels, chosen);
    mode = static_cast<Mode>(chosen);
    return changed;
}

} // namespace trowel::ui
