#include "ui/school/assignment_screen.hpp"

#include <fmt/format.h>

#include "play/school/coursework.hpp"
#include "school/result_file.hpp"
#include "store/school/result_files.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"
#include "ui/files/file_chooser.hpp"
#include "ui/kit/rows.hpp"
#include "ui/school/site_screen.hpp"

namespace trowel::ui {

namespace {

std::string site_state_text(const play::Coursework::SiteState& state) {
    const std::string attempts = counted(state.attempts, "attempt", "attempts");
    switch (state.status) {
    case Status::Ready: return "Not started";
    case Status::Playing: return "In progress";
    case Status::Lost: return "Not completed after " + attempts;
    case Status::Won: break;
    }
    return state.attempts == 1 ? "Completed" : "Completed in " + attempts;
}

class AssignmentScreen final : public Screen {
public:
    AssignmentScreen(Shell& shell, store::SchoolFile& file, std::string code)
        : file_(file),
          name_(file_.record().student),
          code_(std::move(code)),
          dealing_(shell.host.waker()) {}

    [[nodiscard]] std::string heading() const override { return "Assignment"; }

    void draw(Shell& shell) override {
        if (auto sites = dealing_.take()) take_up(shell, std::move(*sites));
        if (coursework_) {
            coursework_->leave(shell.now);
            if (const auto trouble = coursework_->take_trouble())
                shell.notify(trouble->message, Tone::Caution);
        }
        shell.kit.page("assignment", shell.kit.px(coursework_ ? 560 : 400),
                       [&] { coursework_ ? draw_sites(shell) : draw_form(shell); });
    }

    bool handle(const Event& event, Shell& shell) override {
        if (!event.confirms()) return false;
        ImGui::ClearActiveID();
        if (!coursework_)
            submit();
        else if (const auto next = coursework_->next_site())
            open_site(shell, *next);
        else
            save_result_file(shell);
        return true;
    }

    /// Opened like any other code, it would bring a new form, without the name that was typed.
    bool perform(play::Command command, Shell& /*shell*/) override {
        if (command != play::Command::Paste || coursework_) return false;
        const auto assignment = school::read_assignment_code(clipboard_text());
        if (!assignment) return false;
        code_ = code_of(*assignment);
        code_problem_.reset();
        return true;
    }

private:
    void draw_form(Shell& shell) {
        Kit& kit = shell.kit;
        const auto entry = [&](const char* label, std::string& text, const char* example,
                               std::optional<Error>& problem) {
            kit.section(label);
            if ((text.empty() || problem) && std::exchange(wants_keyboard_, false))
                ImGui::SetKeyboardFocusHere();
            if (kit.field(label, text, 0, example, problem.has_value()).edited) problem.reset();
            if (problem) kit.text(problem->message, Type::Small, Tone::Bad);
        };
        kit.text("Enter the code that your instructor gave you. Your work is kept under your name, "
                 "so you can stop and carry on later.");
        entry("Your name", name_, "As your instructor knows it", name_problem_);
        entry("Assignment code", code_, "It begins with A1", code_problem_);
        wants_keyboard_ = false;
        kit.gap(kit.px(12));
        if (kit.button("Open the assignment", {.emphasis = Emphasis::Primary,
                                               .enabled = !dealing_.busy(),
                                               .width = ImGui::GetContentRegionAvail().x}))
            submit();
    }

    void submit() {
        const auto name = school::student_name(name_);
        const auto assignment = school::read_assignment_code(code_);
        if (!name) name_problem_ = name.error();
        // Enter after the name only moves on to the code.
        if (!assignment && !code_.empty()) code_problem_ = assignment.error();
        wants_keyboard_ = !name || !assignment;
        if (wants_keyboard_) return;
        entered_ = {*assignment, *name};
        dealing_.start(
            [assignment](const Control& control) { return deal_sites(*assignment, control); });
    }

    void take_up(Shell& shell, Result<std::vector<school::Site>> sites) {
        if (!sites) {
            code_problem_ = sites.error();
            return;
        }
        saved_as_.reset();
        coursework_ =
            std::make_shared<play::Coursework>(shell.work_writer, file_.folder(), entered_, *sites);
        file_.change([entered = entered_](store::SchoolRecord& record) {
            record.student = entered.student;
            record.joined_code = code_of(entered.assignment);
        });
    }

    void draw_sites(Shell& shell) {
        Kit& kit = shell.kit;
        const school::Assignment& assignment = entered_.assignment;
        const auto next = coursework_->next_site();
        kit.text(entered_.student, Type::Heading);
        kit.text(fmt::format("{}\n{}", code_of(assignment), describe(assignment)), Type::Small,
                 Tone::Muted);
        kit.gap(kit.px(6));
        kit.text(fmt::format("{} of {} completed. {}", coursework_->completed(), assignment.sites,
                             next ? "You can save the result file at any time."
                                  : "Save the result file, and hand it in."));
        draw_site_buttons(shell, next);
        if (!coursework_) return;
        if (saved_as_) kit.text("Saved. Hand in " + saved_as_->string(), Type::Body, Tone::Good);

        kit.gap(kit.px(6));
        const auto draw_row = [&](int site, ImRect box) {
            const auto& state = coursework_->states()[site];
            std::string title = say(assignment.mode, fmt::format("<Board> {}", site + 1));
            draw_cell(kit, box, title);
            draw_cell(kit, box, site_state_text(state),
                      state.status == Status::Won ? Tone::Good : Tone::Muted, Align::Right);
            return title;
        };
        if (const auto site = draw_rows(kit, {assignment.sites, draw_row, next}))
            open_site(shell, *site);
    }

    void draw_site_buttons(Shell& shell, std::optional<int> next) {
        Kit& kit = shell.kit;
        if (next) {
            const bool begun = !coursework_->work().attempts.empty();
            if (kit.button(begun ? "Continue" : "Start",
                           {.emphasis = Emphasis::Primary, .width = kit.px(110)}))
                open_site(shell, *next);
            ImGui::SameLine();
        }
        if (kit.button(
                "Save result file",
                {.icon = Icon::File, .emphasis = next ? Emphasis::Normal : Emphasis::Primary}))
            save_result_file(shell);
        ImGui::SameLine();
        if (kit.button("Change name or code", {.emphasis = Emphasis::Quiet})) coursework_.reset();
    }

    void save_result_file(Shell& shell) {
        const FileRequest request{.kind = FileRequest::Kind::Save,
                                  .heading = "Save result file",
                                  .extensions = {std::string(school::result_extension)},
                                  .name = result_file_stem(entered_)};
        choose_file(shell, request, [this, &shell](const std::filesystem::path& path) {
            if (shell.report(store::save_result(path, coursework_->work()))) saved_as_ = path;
        });
    }

    void open_site(Shell& shell, int site) {
        saved_as_.reset();
        shell.open(make_site_screen(shell, coursework_, site));
    }

    store::SchoolFile& file_;
    std::string name_;
    std::string code_;
    /// The caret goes to the first field that is empty or wrong.
    bool wants_keyboard_ = true;
    std::optional<Error> name_problem_;
    std::optional<Error> code_problem_;
    school::StudentWork entered_;
    /// The result file, until more work makes it stale.
    std::optional<std::filesystem::path> saved_as_;
    std::shared_ptr<play::Coursework> coursework_;
    play::Job<Result<std::vector<school::Site>>> dealing_;
};

} // namespace

std::unique_ptr<Screen> make_assignment_screen(Shell& shell, store::SchoolFile& file,
                                               std::string code) {
    return std::make_unique<AssignmentScreen>(shell, file, std::move(code));
}

} // namespace trowel::ui
