#include "ui/screens/navigation.hpp"

#include <fmt/format.h>

#include "model/school/assignment_work.hpp"
#include "school/result_file.hpp"
#include "store/school/work_file.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

std::string site_state_text(const model::AssignmentWork::SiteState& state) {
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
    AssignmentScreen(ScreenStack& screens, std::string code)
        : Screen(screens, ScreenId::Assignment),
          name_(services_.school.get().student),
          code_(std::move(code)) {}

    [[nodiscard]] std::string heading() const override { return "Assignment"; }

    void draw() override {
        if (auto sites = dealing_.take()) take_up(std::move(*sites));
        if (const auto saved = saving_.take(); saved && services_.notices.report(*saved))
            saved_as_ = **saved;
        gui_.page("assignment", gui_.px(work_ ? 560 : 400),
                  [&] { work_ ? draw_sites() : draw_form(); });
    }

    bool handle(const Event& event) override {
        if (!event.confirms()) return false;
        ImGui::ClearActiveID();
        if (!work_)
            submit();
        else if (const auto next = work_->next_site())
            open_site(*next);
        else
            save_result_file();
        return true;
    }

    /// Opened like any other code, it would bring a new form, without the name that was typed.
    bool perform(model::Command command) override {
        if (command != model::Command::Paste || work_) return false;
        gui_.platform.get_clipboard([this](const std::string& text) {
            const auto assignment = school::read_assignment_code(text);
            code_problem_ = assignment ? std::nullopt : std::optional(assignment.error());
            if (assignment) code_ = code_of(*assignment);
        });
        return true;
    }

private:
    void draw_form() {
        const auto entry = [&](const char* label, std::string& text, const char* example,
                               std::optional<Error>& problem) {
            gui_.section(label);
            if ((text.empty() || problem) && std::exchange(wants_keyboard_, false))
                ImGui::SetKeyboardFocusHere();
            if (gui_.field(label, text, 0, example, problem.has_value()).edited) problem.reset();
            if (problem) gui_.text(problem->message, Type::Small, Tone::Bad);
        };
        gui_.text(
            "Enter the code that your instructor gave you. Your work is kept under your name, "
            "so you can stop and carry on later.");
        entry("Your name", name_, "As your instructor knows it", name_problem_);
        entry("Assignment code", code_, "It begins with A1", code_problem_);
        wants_keyboard_ = false;
        gui_.gap(gui_.px(12));
        if (gui_.button("open_the_assignment", "Open the assignment",
                        {.emphasis = Emphasis::Primary,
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
        dealing_.start(model::assignment_loader(services_, entered_));
    }

    void take_up(Result<model::OpenedAssignment> sites) {
        if (!sites) {
            code_problem_ = sites.error();
            return;
        }
        saved_as_.reset();
        work_ = std::make_shared<model::AssignmentWork>(services_, std::move(*sites));
        services_.school.change([entered = entered_](store::SchoolRecord& record) {
            record.student = entered.student;
            record.joined_code = code_of(entered.assignment);
        });
    }

    void draw_sites() {
        const school::Assignment& assignment = entered_.assignment;
        const auto next = work_->next_site();
        gui_.text(entered_.student, Type::Heading);
        gui_.text(fmt::format("{}\n{}", code_of(assignment), describe(assignment)), Type::Small,
                  Tone::Muted);
        gui_.gap(gui_.px(6));
        gui_.text(fmt::format("{} of {} completed. {}", work_->completed(), assignment.sites,
                              next ? "You can save the result file at any time."
                                   : "Save the result file, and hand it in."));
        draw_site_buttons(next);
        if (!work_) return;
        if (saved_as_)
            gui_.text("Saved. Hand in " + store::utf8(*saved_as_), Type::Body, Tone::Good);

        gui_.gap(gui_.px(6));
        const auto draw_row = [&](int site, ImRect box) {
            const auto& state = work_->states()[site];
            std::string title = say(assignment.mode, fmt::format("<Board> {}", site + 1));
            draw_cell(gui_, box, title);
            draw_cell(gui_, box, site_state_text(state),
                      state.status == Status::Won ? Tone::Good : Tone::Muted, Align::Right);
            return title;
        };
        if (const auto site = draw_rows(gui_, {assignment.sites, draw_row, next})) open_site(*site);
    }

    void draw_site_buttons(std::optional<int> next) {
        if (next) {
            const bool begun = !work_->work().attempts.empty();
            if (gui_.button("start", begun ? "Continue" : "Start",
                            {.emphasis = Emphasis::Primary, .width = gui_.px(110)}))
                open_site(*next);
            ImGui::SameLine();
        }
        if (gui_.button(
                "save_result_file", "Save result file",
                {.icon = Icon::File, .emphasis = next ? Emphasis::Normal : Emphasis::Primary}))
            save_result_file();
        ImGui::SameLine();
        if (gui_.button("change_name_or_code", "Change name or code",
                        {.emphasis = Emphasis::Quiet}))
            work_.reset();
    }

    void save_result_file() {
        const FileRequest request{.kind = FileRequest::Kind::Save,
                                  .heading = "Save result file",
                                  .extensions = {std::string(school::result_extension)},
                                  .name = result_file_stem(entered_)};
        gui_.platform.choose_file(request, [this](const std::filesystem::path& path) {
            saving_.start([path, work = work_->work()](const Control&) {
                return store::save_result(path, work).map([&] { return path; });
            });
        });
    }

    void open_site(int site) {
        saved_as_.reset();
        ui::open_site(screens_, work_, site);
    }

    std::string name_;
    std::string code_;
    /// The caret goes to the first field that is empty or wrong.
    bool wants_keyboard_ = true;
    std::optional<Error> name_problem_;
    std::optional<Error> code_problem_;
    school::StudentWork entered_;
    /// The result file, until more work makes it stale.
    std::optional<std::filesystem::path> saved_as_;
    std::shared_ptr<model::AssignmentWork> work_;
    tasks::Job<model::OpenedAssignment> dealing_{services_.background};
    tasks::Job<std::filesystem::path> saving_{services_.background};
};

} // namespace

void open_assignment(ScreenStack& screens, std::string code) {
    screens.open<AssignmentScreen>(std::move(code));
}

} // namespace trowel::ui
