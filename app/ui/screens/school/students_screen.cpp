#include "ui/screens/navigation.hpp"

#include <algorithm>

#include "text/translate.hpp"
#include "text/unicode.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

std::string listed_name(const store::SchoolRecord& record) {
    return record.student.empty() ? tr("First student (no name yet)") : record.student;
}

std::string lessons_passed_text(const school::Progress& progress) {
    const auto passed = [&](school::Topic topic) { return progress.passed(topic); };
    return trn("{1} of {0} lesson", "{1} of {0} lessons", std::ssize(school::every_topic),
               std::ranges::count_if(school::every_topic, passed));
}

class StudentsScreen final : public Screen {
public:
    explicit StudentsScreen(ScreenStack& screens) : Screen(screens, ScreenId::Students) {
        if (services_.school.all().students.size() == 1 && chosen().student.empty())
            begin(Task::Rename);
    }

    [[nodiscard]] std::string heading() const override { return tr("Who is learning?"); }

    void draw() override {
        gui_.page("students", gui_.px(480), [&] {
            gui_.text(
                tr("Pick your name. Everyone here has their own progress and their own work on "
                   "assignments."));
            ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui_.px(8), gui_.px(8)});
            gui_.card("names", {0, -gui_.px(112)}, [&] { draw_names(); });
            ImGui::PopStyleVar();
            gui_.gap(gui_.px(12));
            switch (task_) {
            case Task::Pick: draw_tasks(); break;
            case Task::Remove: draw_removal(); break;
            default: draw_name_entry(); break;
            }
        });
    }

    bool handle(const Event& event) override {
        if (!event.confirms() || task_ == Task::Remove) return false;
        ImGui::ClearActiveID();
        task_ == Task::Pick ? pick(chosen().student) : submit();
        return true;
    }

    bool dismiss() override { return std::exchange(task_, Task::Pick) != Task::Pick; }

private:
    enum class Task : std::uint8_t { Pick, Add, Rename, Remove };

    [[nodiscard]] const store::SchoolRecord& chosen() const { return services_.school.get(); }

    void begin(Task task) {
        task_ = task;
        name_ = task == Task::Rename ? chosen().student : "";
        problem_.reset();
        wants_keyboard_ = true;
    }

    void pick(const std::string& name) {
        if (services_.notices.report(services_.school.choose(std::string(name)))) screens_.close();
    }

    void submit() {
        const auto done = school::student_name(name_).and_then([&](const std::string& name) {
            if (task_ == Task::Add) return services_.school.choose(name);
            return services_.school.rename(std::string(chosen().student), name);
        });
        if (done) return screens_.close();
        problem_ = done.error();
        wants_keyboard_ = true;
    }

    void draw_names() {
        std::vector<const store::SchoolRecord*> students;
        for (const store::SchoolRecord& record : services_.school.all().students)
            students.push_back(&record);
        std::ranges::sort(students, {}, [](const auto* one) { return sort_key(one->student); });
        const auto draw_row = [&](int row, ImRect box) {
            const std::string name = listed_name(*students[row]);
            const std::string passed = lessons_passed_text(students[row]->progress);
            draw_cell(gui_, box, passed, Tone::Muted, Align::Right, Type::Small);
            box.Max.x -= gui_.fonts[Type::Small].measure(passed).x + gui_.px(12);
            draw_cell(gui_, box, name);
            return tr("{}, {}", name, passed);
        };
        const auto selected =
            std::ranges::find(students, chosen().student, &store::SchoolRecord::student);
        if (const auto row = draw_rows(gui_, {static_cast<int>(students.size()), draw_row,
                                              static_cast<int>(selected - students.begin())}))
            pick(students[*row]->student);
    }

    void draw_tasks() {
        if (gui_.button("add", tr("Add a student"), {.icon = Icon::Plus})) begin(Task::Add);
        const std::array<Button, 2> buttons{
            {{"rename",
              tr("Rename"),
              {.tooltip = tr("Rename {}", listed_name(chosen()))},
              [&] { begin(Task::Rename); }},
             {"remove", tr("Remove"), {.tooltip = tr("Remove {}", listed_name(chosen()))}, [&] {
                  begin(Task::Remove);
              }}}};
        if (const auto action = gui_.buttons_on_right(buttons)) action();
    }

    void draw_name_entry() {
        const std::array<Button, 2> buttons{{{"cancel", tr("Cancel"), {}, [&] { dismiss(); }},
                                             {"keep",
                                              task_ == Task::Add ? tr("Add") : tr("Save"),
                                              {.emphasis = Emphasis::Primary},
                                              [&] { submit(); }}}};
        if (std::exchange(wants_keyboard_, false)) ImGui::SetKeyboardFocusHere();
        const float width = ImGui::GetContentRegionAvail().x - gui_.width_of(buttons) - gui_.px(8);
        if (gui_.field(message("Name"), name_, width, tr("Your name, as your instructor knows it"),
                       problem_.has_value())
                .edited)
            problem_.reset();
        const auto action = gui_.buttons_on_right(buttons);
        if (problem_)
            gui_.text(problem_->message, Type::Small, Tone::Bad);
        else if (task_ == Task::Rename)
            gui_.text(
                chosen().student.empty()
                    ? tr("The progress so far becomes yours. If it is someone else's, press "
                         "Cancel and add a student.")
                    : tr("Progress goes with the new name. Work on assignments stays under the "
                         "name with which it was begun."),
                Type::Small, Tone::Muted);
        if (action) action();
    }

    void draw_removal() {
        gui_.text(
            tr("Remove {}? Their progress in the course will be lost.", listed_name(chosen())),
            Type::Body, Tone::Bad);
        if (gui_.button("keep", tr("Keep"), {.emphasis = Emphasis::Primary})) dismiss();
        ImGui::SameLine();
        if (!gui_.button("remove_for_good", tr("Remove for good"))) return;
        services_.school.remove(std::string(chosen().student));
        dismiss();
    }

    Task task_ = Task::Pick;
    std::string name_;
    std::optional<Error> problem_;
    bool wants_keyboard_ = false;
};

} // namespace

void open_students(ScreenStack& screens) {
    screens.open<StudentsScreen>();
}

} // namespace trowel::ui
