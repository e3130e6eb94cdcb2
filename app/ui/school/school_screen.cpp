#include "ui/school/school_screen.hpp"

#include "store/school/course.hpp"
#include "text/words.hpp"
#include "ui/kit/rows.hpp"
#include "ui/school/assignment_screen.hpp"
#include "ui/school/instructor_screen.hpp"
#include "ui/school/lesson_screen.hpp"
#include "ui/school/mistakes_screen.hpp"
#include "ui/school/skill_chart.hpp"

namespace trowel::ui {

namespace {

constexpr const char* school_heading = "Field school";

void skip_to_last_rows(float rows) {
    const float height =
        rows * ImGui::GetFrameHeightWithSpacing() - ImGui::GetStyle().ItemSpacing.y;
    ImGui::SetCursorPosY(ImGui::GetCursorPosY() + ImGui::GetContentRegionAvail().y - height);
}

class SchoolScreen final : public Screen {
public:
    SchoolScreen(store::SchoolFile& file, std::vector<school::Lesson> course)
        : file_(file), course_(std::move(course)) {}

    [[nodiscard]] std::string heading() const override { return school_heading; }

    void draw(Shell& shell) override {
        Kit& kit = shell.kit;
        kit.page("school", kit.px(860), [&] {
            const float gap = kit.px(16);
            const ImVec2 half{std::floor((ImGui::GetContentRegionAvail().x - gap) / 2),
                              kit.px(448)};
            kit.card("course", half, [&] { draw_course(shell); });
            ImGui::SameLine(0, gap);
            kit.card("practice", half, [&] { draw_practice_and_class(shell); });
        });
    }

private:
    [[nodiscard]] const school::Progress& progress() const { return file_.record().progress; }

    void open_lesson(Shell& shell, school::Topic topic) {
        shell.open(make_lesson_screen(shell, file_, course_, topic));
    }

    std::string draw_lesson_row(Kit& kit, int row, ImRect box) const {
        const school::Lesson& lesson = course_[row];
        std::string title = say(file_.record().look, lesson.title);
        const float middle = box.GetCenter().y;
        if (progress().passed(lesson.topic))
            draw_icon({*ImGui::GetWindowDrawList(),
                       {box.Min.x - kit.px(3), middle - kit.px(8)},
                       kit.px(16)},
                      Icon::Check, kit.theme().good);
        else
            draw_cell(kit, box, std::to_string(row + 1), Tone::Muted);
        draw_score(kit, {box.Max.x, middle}, progress().solved(lesson.topic));
        draw_cell(kit, {box.Min + ImVec2{kit.px(24), 0}, box.Max - ImVec2{kit.px(48), 0}}, title);
        return title;
    }

    void draw_course(Shell& shell) {
        Kit& kit = shell.kit;
        const auto next = progress().next_topic();
        kit.text("The course", Type::Heading);
        kit.text(next ? "Three right first tries pass a lesson." : "You have passed every lesson.",
                 Type::Small, next ? Tone::Muted : Tone::Good);
        const RowList rows{
            .count = static_cast<int>(course_.size()),
            .draw = [&](int row, ImRect box) { return draw_lesson_row(kit, row, box); },
            .selected = next ? std::optional(static_cast<int>(*next)) : std::nullopt};
        if (const auto row = draw_rows(kit, rows)) open_lesson(shell, course_[*row].topic);

        skip_to_last_rows(1);
        const float width = ImGui::GetContentRegionAvail().x;
        const float switch_width = kit.px(140);
        const bool begun = next != school::Topic::Numbers || progress().solved(*next) > 0;
        if (kit.button(!next   ? "Take it again"
                       : begun ? "Continue"
                               : "Start the course",
                       {.emphasis = next ? Emphasis::Primary : Emphasis::Normal,
                        .width = width - switch_width - kit.px(12)}))
            open_lesson(shell, next.value_or(school::Topic::Numbers));
        ImGui::SameLine(0, kit.px(12));
        draw_look_switch(kit, switch_width);
    }

    void draw_look_switch(Kit& kit, float width) {
        const std::array<std::string, 2> looks{"Dig", "Classic"};
        int chosen = file_.record().look == Mode::Dig ? 0 : 1;
        if (kit.segmented("Look", looks, chosen, width))
            file_.change([chosen](store::SchoolRecord& record) {
                record.look = chosen == 0 ? Mode::Dig : Mode::Classic;
            });
        kit.tooltip("Whose words and artwork Field school uses");
    }

    void draw_practice_and_class(Shell& shell) {
        Kit& kit = shell.kit;
        const float width = ImGui::GetContentRegionAvail().x;
        kit.text("Your skills", Type::Heading);
        draw_skill_chart(kit, progress());
        kit.gap(kit.px(14));
        if (kit.button("Practise my mistakes",
                       {.icon = Icon::Restart,
                        .width = width,
                        .tooltip = "Positions from your own games, weakest skill first"}))
            shell.open(make_mistakes_screen(shell, file_));

        kit.gap(kit.px(20));
        kit.text("In a class", Type::Heading);
        kit.text(say(file_.record().look, "One code gives every student the same <boards>. Each "
                                          "hands in one file, and Trowel grades it."),
                 Type::Body, Tone::Muted);
        skip_to_last_rows(2);
        if (kit.button("Do an assignment", {.icon = Icon::File, .width = width}))
            shell.open(make_assignment_screen(shell, file_, file_.record().joined_code));
        if (kit.button("For instructors", {.icon = Icon::School, .width = width}))
            shell.open(make_instructor_screen(shell, file_));
    }

    store::SchoolFile& file_;
    std::vector<school::Lesson> course_;
};

bool enter_school(Shell& shell) {
    if (shell.school_file)
        shell.school_file->sync();
    else
        shell.school_file.emplace();
    return shell.report(store::load_course().map([&](std::vector<school::Lesson> course) {
        shell.open(std::make_unique<SchoolScreen>(*shell.school_file, std::move(course)));
    }));
}

} // namespace

void open_field_school(Shell& shell) {
    if (!shell.return_to(school_heading)) enter_school(shell);
}

void open_assignment(Shell& shell, const school::Assignment& assignment) {
    if (enter_school(shell))
        shell.open(make_assignment_screen(shell, *shell.school_file, code_of(assignment)));
}

} // namespace trowel::ui
