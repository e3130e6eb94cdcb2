#include "ui/screens/game/size_fields.hpp"

#include "text/translate.hpp"

namespace trowel::ui {

using model::SizeField;

namespace {

constexpr float label_height = 16;
constexpr std::array size_fields{SizeField::Rows, SizeField::Columns, SizeField::Mines};
/// The step arrows, and the gap after them.
constexpr float arrows_room = 21;

/// The box grows under a long label.
float box_width(const Gui& gui, const model::SizeForm& form, SizeField field) {
    const float label = std::ceil(gui.fonts[Type::Small].measure(form.label(field)).x) + gui.px(6);
    return std::max(gui.px(field == SizeField::Mines ? 66 : 48), label - gui.px(arrows_room));
}

bool draw_step_arrow(Gui& gui, model::SizeForm& form, SizeField field, int by, ImVec2 corner) {
    ImGui::SetCursorScreenPos(corner);
    const bool pressed = gui.stepper(
        by > 0 ? "more" : "fewer",
        by > 0 ? tr("{}: more", form.label(field)) : tr("{}: fewer", form.label(field)),
        by > 0 ? Icon::Up : Icon::Down, {gui.px(18), std::floor(ImGui::GetFrameHeight() / 2)},
        form.can_step(field, by));
    if (pressed) form.step(field, by);
    return pressed;
}

/// Moves `corner` on to where the next field goes.
FieldEvents draw_size_field(Gui& gui, model::SizeForm& form, SizeField field, ImVec2& corner,
                            bool take_keyboard) {
    const float width = box_width(gui, form, field);
    gui.fonts[Type::Small].draw(*ImGui::GetWindowDrawList(), corner, gui.theme().muted,
                                form.label(field));
    const ImVec2 box = corner + ImVec2{0, gui.px(label_height)};
    ImGui::PushID(static_cast<int>(field));
    ImGui::SetCursorScreenPos(box);
    if (take_keyboard) ImGui::SetKeyboardFocusHere();
    std::string text = form.text(field);
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {gui.px(6), ImGui::GetStyle().FramePadding.y});
    const bool left =
        gui.field(form.english_label(field), text, width, {}, form.problem(field).has_value()).left;
    ImGui::PopStyleVar();
    const bool edited = text != form.text(field);
    if (edited) form.type(field, text);

    bool stepped = draw_step_arrow(gui, form, field, +1, box + ImVec2{width, 0});
    stepped = draw_step_arrow(gui, form, field, -1,
                              box + ImVec2{width, std::floor(ImGui::GetFrameHeight() / 2)}) ||
              stepped;
    ImGui::PopID();
    corner.x += width + gui.px(arrows_room);
    return {edited || stepped, left || stepped};
}

void draw_callout(Gui& gui, ImVec2 corner, std::string_view text, Tone tone) {
    const Font font = gui.fonts[Type::Small];
    const ImVec2 padding{gui.px(8), gui.px(5)};
    const ImRect box{corner, corner + font.measure(text, gui.px(210)) + padding * 2};
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    list.AddRectFilled(box.Min, box.Max, gui.theme().panel, gui.px(6));
    outline(list, box, gui.colour(tone), gui.px(6), 1);
    font.draw(list, corner + padding, gui.colour(tone), text, gui.px(210));
    gui.shows(text);
}

} // namespace

float size_fields_height(const Gui& gui) {
    return gui.px(label_height) + ImGui::GetFrameHeight();
}

float size_fields_width(const Gui& gui, const model::SizeForm& form) {
    float width = 0;
    for (const SizeField field : size_fields)
        width += box_width(gui, form, field) + gui.px(arrows_room);
    return width;
}

FieldEvents draw_size_fields(Gui& gui, model::SizeForm& form, bool take_keyboard,
                             std::string_view advice) {
    const ImVec2 start = ImGui::GetCursorScreenPos();
    ImVec2 corner = start;
    FieldEvents events;
    std::optional<std::string> problem;
    for (const SizeField field : size_fields) {
        if (!form.has(field)) continue;
        const auto [edited, left] =
            draw_size_field(gui, form, field, corner, take_keyboard && field == SizeField::Rows);
        events = {events.edited || edited, events.left || left};
        if (!problem) problem = form.problem(field);
    }
    const float height = size_fields_height(gui);
    if ((problem || !advice.empty()) && !any_popup_open())
        draw_callout(gui, start + ImVec2{0, height + gui.px(4)}, problem ? *problem : advice,
                     problem ? Tone::Bad : Tone::Muted);
    ImGui::SetCursorScreenPos(start);
    ImGui::Dummy({size_fields_width(gui, form), height});
    return events;
}

} // namespace trowel::ui
