#include "ui/screens/navigation.hpp"

#include "store/school/course.hpp"
#include "text/words.hpp"
#include "ui/screens/school/skill_chart.hpp"
#include "ui/widgets/narrow_window.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

void skip_to_last_rows(float rows) {
    const float height =
        rows * ImGui::GetFrameHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y;
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetContentRegionAvail().y - height);
}

class SchoolScreen final : public Screen {
public:
    explicit SchoolScreen(ScreenStack& screens) : Screen(screens, ScreenId::School) {
        services_.school.reload(); // Another window may have saved since.
        if (auto course = store::load_course(); services_.notices.report(course))
            course_ = std::move(*course);
    }

    [[nodiscard]] std::string heading() const override { return tr("Field school"); }

    void draw() override {
        if (std::exchange(just_opened_, false) && services_.school.must_ask_who())
            open_students(screens_);
        gui_.page("school", gui_.px(860), [&] {
            const float gap = gui_.px(16);
            const bool stacked = narrow_window(gui_);
            const ImVec2 half{stacked ? 0
                                      : std::floor((ImGui::GetContentRegionAvail().x - gap) / 2),
                              gui_.px(448)};
            gui_.card("course", half, [&] { draw_course(); });
            if (!stacked) ImGui::SameLine(0, gap);
            gui_.card("practice", half, [&] { draw_practice_and_class(); });
        });
    }

private:
    [[nodiscard]] const school::Progress& progress() const {
        return services_.school.get().progress;
    }

    std::string draw_lesson_row(Gui& gui, int row, ImRect box) const {
        const school::Lesson& lesson = course_[row];
        const std::string title = say(services_.school.get().look, lesson.title);
        const float middle = box.GetCenter().y;
        if (progress().passed(lesson.topic))
            draw_icon({*ImGui::GetWindowDrawList(),
                       {box.Min.x - gui.px(3), middle - gui.px(8)},
                       gui.px(16)},
                      Icon::Check, gui.theme().good);
        else
            draw_cell(gui, box, std::to_string(row + 1), Tone::Muted);
        draw_score(gui, {box.Max.x, middle}, progress().solved(lesson.topic));
        draw_cell(gui, {box.Min + ImVec2{gui.px(24), 0}, box.Max - ImVec2{gui.px(48), 0}}, title);
        return tr(
            "{}, {}", title,
            progress().passed(lesson.topic)
                ? tr("Passed")
                : tr("{} of {} right", progress().solved(lesson.topic), school::exercises_to_pass));
    }

    void draw_first_dig_button() {
        const std::string label = tr("Guided game");
        const ButtonStyle style{.icon = Icon::Play,
                                .tooltip = tr("For someone who has never played")};
        const ImVec2 corner = ImGui::GetCursorPos();
        ImGui::SetCursorPos(
            {right_edge() - gui_.button_width(label, style), corner.y - gui_.px(5)});
        if (gui_.button("first_dig", label, style)) open_first_dig(screens_, course_);
        ImGui::SetCursorPos(corner);
    }

    void draw_course() {
        const auto next = progress().next_topic();
        draw_first_dig_button();
        gui_.text(tr("The course"), Type::Heading);
        gui_.text(next ? tr("Three right first tries pass a lesson.")
                       : tr("You have passed every lesson."),
                  Type::Small, next ? Tone::Muted : Tone::Good);
        const RowList rows{
            .count = static_cast<int>(course_.size()),
            .draw = [&](int row, ImRect box) { return draw_lesson_row(gui_, row, box); },
            .selected = next ? std::optional(static_cast<int>(*next)) : std::nullopt};
        if (const auto row = draw_rows(gui_, rows))
            open_lesson(screens_, course_, course_[*row].topic);

        skip_to_last_rows(1);
        const float width = ImGui::GetContentRegionAvail().x;
        const std::array<std::string, 2> looks{tr("Dig"), tr("Classic")};
        const float switch_width =
            std::max(gui_.px(140), gui_.button_width(looks[0]) + gui_.button_width(looks[1]));
        const bool begun = next != school::Topic::Numbers || progress().solved(*next) > 0;
        if (gui_.button("course",
                        !next   ? tr("Take it again")
                        : begun ? tr("Continue")
                                : tr("Start the course"),
                        {.emphasis = next ? Emphasis::Primary : Emphasis::Normal,
                         .width = width - switch_width - gui_.px(12)}))
            begun ? open_lesson(screens_, course_, next.value_or(school::Topic::Numbers))
                  : open_first_dig(screens_, course_);
        ImGui::SameLine(0, gui_.px(12));
        draw_look_switch(gui_, looks, switch_width);
    }

    void draw_look_switch(Gui& gui, std::span<const std::string> looks, float width) {
        int chosen = services_.school.get().look == Mode::Dig ? 0 : 1;
        // Translators: Appearance: which game's words and artwork are used.
        if (gui.segmented(message("Look"), looks, chosen, width))
            services_.school.change([chosen](store::SchoolRecord& record) {
                record.look = chosen == 0 ? Mode::Dig : Mode::Classic;
            });
        gui.tooltip(tr("Whose words and artwork Field school uses"));
    }

    /// In the top right corner of the card, without taking a row.
    void draw_student_button() {
        const std::string& name = services_.school.get().student;
        const std::string label =
            name.empty() ? tr("Who are you?") : gui_.fonts[Type::Body].cut_to(name, gui_.px(160));
        const ButtonStyle style{.icon = Icon::Down,
                                .tooltip = tr("Students who share this login each have their own "
                                              "progress")};
        const ImVec2 corner = ImGui::GetCursorPos();
        ImGui::SetCursorPos(
            {right_edge() - gui_.button_width(label, style), corner.y - gui_.px(5)});
        if (gui_.button("student", label, style)) open_students(screens_);
        ImGui::SetCursorPos(corner);
    }

    void draw_practice_and_class() {
        draw_student_button();
        const float width = ImGui::GetContentRegionAvail().x;
        gui_.text(tr("Your skills"), Type::Heading);
        draw_skill_chart(gui_, progress());
        gui_.gap(gui_.px(14));
        if (gui_.button(
                "practise_my_mistakes", tr("Practise my mistakes"),
                {.icon = Icon::Restart,
                 .width = width,
                 .tooltip = tr("Positions from your games and assignments, weakest skill first")}))
            open_mistakes(screens_);

        gui_.gap(gui_.px(20));
        gui_.text(tr("In a class"), Type::Heading);
        gui_.text(say(services_.school.get().look,
                      "One code gives every student the same <boards>. Each "
                      "hands in one file, and Trowel grades it."),
                  Type::Body, Tone::Muted);
        skip_to_last_rows(2);
        if (gui_.button("do_an_assignment", tr("Do an assignment"),
                        {.icon = Icon::File, .width = width}))
            open_assignment(screens_, services_.school.get().joined_code);
        if (gui_.button("for_instructors", tr("For instructors"),
                        {.icon = Icon::School, .width = width}))
            open_instructor(screens_);
    }

    std::vector<school::Lesson> course_;
    bool just_opened_ = true;
};

} // namespace

void open_field_school(ScreenStack& screens) {
    if (!screens.return_to(ScreenId::School)) screens.open<SchoolScreen>();
}

} // namespace trowel::ui
