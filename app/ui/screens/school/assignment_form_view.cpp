#include "ui/screens/school/assignment_form_view.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "model/game/size_form.hpp"
#include "text/words.hpp"
#include "ui/widgets/text_widths.hpp"

namespace trowel::ui {

namespace {

/// The control under its label, as one item.
void labelled(Gui& gui, const std::string& label, const std::function<void()>& control) {
    ImGui::BeginGroup();
    // Otherwise the label sinks to the text of the control before it.
    ImGui::GetCurrentWindow()->DC.CurrLineTextBaseOffset = 0;
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui.px(4), gui.px(4)});
    gui.text(label, Type::Small, Tone::Muted);
    ImGui::PopStyleVar();
    control();
    ImGui::EndGroup();
}

void draw_site_controls(Gui& gui, model::AssignmentForm& form) {
    std::vector<std::string> sizes;
    sizes.reserve(model::site_sides.size());
    for (const int side : model::site_sides)
        sizes.push_back(fmt::format("{0} × {0}", side));
    const auto count_field = [&](const char* id, std::string& text, Range allowed) {
        gui.field(id, text, gui.px(72), {},
                  !allowed.contains(model::typed_number(text).value_or(0)));
    };

    labelled(gui, say(form.mode, "<Boards>"),
             [&] { count_field(message("How many"), form.sites, school::site_count_range); });
    ImGui::SameLine();
    labelled(gui, tr("Size"), [&] {
        if (gui.dropdown(message("Size"), sizes, form.size_choice, gui.px(104))) form.reset_mines();
    });
    ImGui::SameLine();
    labelled(gui, say(form.mode, "<Mines>"), [&] {
        count_field(message("Mines"), form.mines, school::site_mine_range(form.size()));
    });
    ImGui::SameLine();
    labelled(gui, tr("Technique"), [&] {
        gui.dropdown(message("Technique"), school::difficulty_titles(), form.technique_choice);
    });
    if (form.mode != Mode::Dig) return;
    const bool more = model::typed_number(form.mines).value_or(0) > form.usual_mines();
    gui.text(
        more ? tr("That is more than Dig's own limit of a tenth, which is {}.", form.usual_mines())
             : tr("Dig's limit is a tenth of the blocks. For harder sites, enter up "
                  "to {}.",
                  school::site_mine_range(form.size()).most),
        Type::Small, more ? Tone::Caution : Tone::Muted);
}

void draw_rule_controls(Gui& gui, model::AssignmentForm& form) {
    std::vector<std::string> limits{tr("No limit")};
    for (int limit = 1; limit <= school::attempt_limit_range.most; ++limit)
        limits.push_back(std::to_string(limit));
    labelled(gui, say(form.mode, "Attempts at each <board>"), [&] {
        gui.dropdown(message("Attempts"), limits, form.attempts,
                     width_for_choices(gui, limits, gui.px(184)));
    });
    ImGui::SameLine();
    labelled(gui, tr("Hints"), [&] {
        const std::array<std::string, 2> labels{trc("hints", "Allowed"), trc("hints", "Off")};
        int chosen = form.hints ? 0 : 1;
        if (gui.segmented(message("Hints"), labels, chosen)) form.hints = chosen == 0;
    });
}

void draw_lesson_switches(Gui& gui, model::AssignmentForm& form,
                          std::span<const school::Lesson> course) {
    const auto count = static_cast<float>(school::assignable_lessons.size());
    const float width =
        std::floor((ImGui::GetContentRegionAvail().x - (count - 1) * gui.px(4)) / count);
    for (int number = 0; const school::Lesson& lesson : course) {
        if (std::ranges::count(school::assignable_lessons, lesson.topic) == 0) continue;
        if (number++ > 0) ImGui::SameLine(0, gui.px(4));
        const bool on = form.lessons.contains(lesson.topic);
        if (gui.button(name_of(lesson.topic), std::to_string(number),
                       {.selected = on, .width = width, .tooltip = say(form.mode, lesson.title)}) &&
            form.lessons.erase(lesson.topic) == 0)
            form.lessons.insert(lesson.topic);
    }
}

} // namespace

void draw_assignment_form(Gui& gui, model::AssignmentForm& form,
                          std::span<const school::Lesson> course) {
    labelled(gui, tr("Title"), [&] {
        gui.field(message("Title"), form.title, 0,
                  tr("Optional. A short one keeps the code short"));
    });
    draw_site_controls(gui, form);
    draw_rule_controls(gui, form);
    labelled(gui, tr("Lessons to pass"), [&] { draw_lesson_switches(gui, form, course); });
    if (!form.lessons.empty())
        gui.text(lesson_titles(form.mode, form.lessons, course), Type::Small, Tone::Muted);
}

std::string lesson_titles(Mode mode, const school::Lessons& lessons,
                          std::span<const school::Lesson> course) {
    std::string titles;
    for (const school::Lesson& lesson : course)
        if (lessons.contains(lesson.topic))
            (titles += titles.empty() ? "" : "; ") += say(mode, lesson.title);
    return titles;
}

} // namespace trowel::ui
