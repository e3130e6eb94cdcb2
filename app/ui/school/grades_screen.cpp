#include "ui/school/grades_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "store/io/csv.hpp"
#include "store/io/files.hpp"
#include "store/school/result_files.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"
#include "ui/files/file_chooser.hpp"
#include "ui/replay/replay_screen.hpp"
#include "ui/school/grade_table.hpp"

namespace trowel::ui {

namespace {

Result<school::Grades> grade_folder(const std::filesystem::path& folder,
                                    std::optional<school::Assignment> expected,
                                    const Control& control) {
    auto hand_ins = store::collect_hand_ins({folder.string()}, control);
    const auto is_for_it = [&](const school::HandIn& one) {
        return one.work && one.work->assignment == expected;
    };
    if (std::ranges::none_of(hand_ins, is_for_it)) expected.reset();
    return grade(std::move(hand_ins), expected, control);
}

class GradesScreen final : public Screen {
public:
    GradesScreen(Shell& shell, const std::filesystem::path& folder,
                 std::optional<school::Assignment> expected)
        : expected_(expected), grading_(shell.host.waker()) {
        grading_.start(
            [=](const Control& control) { return grade_folder(folder, expected, control); });
    }

    [[nodiscard]] std::string heading() const override { return "Grades"; }

    void draw(Shell& shell) override {
        Kit& kit = shell.kit;
        if (auto graded = grading_.take()) {
            grades_ = graded->value_or(school::Grades{});
            if (!*graded) grades_.problems.push_back(graded->error());
            lines_ = grade_lines(grades_);
        }
        kit.page("grades", kit.px(860), [&] {
            if (grading_.busy()) {
                kit.text("Replaying the result files", Type::Heading);
                kit.progress(grading_.progress());
                return shell.redraw_in(Millis{50});
            }
            draw_summary(shell);
            draw_problems(kit);
            if (lines_.empty()) return;
            if (const auto clicked = draw_grade_table(kit, lines_)) replay(shell, *clicked);
        });
    }

private:
    void draw_summary(Shell& shell) const {
        Kit& kit = shell.kit;
        if (lines_.empty()) return kit.text("Nothing could be graded", Type::Heading);
        const ButtonStyle style{.icon = Icon::File, .emphasis = Emphasis::Primary};
        const ImVec2 corner = ImGui::GetCursorPos();
        ImGui::SetCursorPosX(corner.x + ImGui::GetContentRegionAvail().x -
                             kit.button_width("Save CSV", style));
        if (kit.button("Save CSV", style)) save_csv(shell);
        ImGui::SetCursorPos(corner);
        const std::string code = code_of(*grades_.assignment);
        kit.text("Assignment " + code, Type::Heading);
        kit.text(describe(*grades_.assignment), Type::Small, Tone::Muted);
        if (expected_ && expected_ != grades_.assignment)
            kit.text(
                fmt::format("This is not the assignment in the Code field. No file here is for {}, "
                            "so the one that most files are for was graded.",
                            code_of(*expected_)),
                Type::Strong, Tone::Caution);
        kit.text(counted(std::ssize(grades_.students), "student", "students") +
                     say(grades_.assignment->mode,
                         ". Click a <board> to replay the last attempt at it."),
                 Type::Small, Tone::Muted);
    }

    /// Many problems scroll, so that they never push the table out of sight.
    void draw_problems(Kit& kit) const {
        if (grades_.problems.empty()) return;
        const ImGuiStyle& style = ImGui::GetStyle();
        const float width = ImGui::GetContentRegionAvail().x - 2 * style.WindowPadding.x;
        float height = 2 * style.WindowPadding.y - style.ItemSpacing.y + 1;
        for (const Error& problem : grades_.problems)
            height +=
                kit.fonts[Type::Small].measure(problem.message, width).y + style.ItemSpacing.y;
        kit.card("problems", {0, std::min(height, kit.px(lines_.empty() ? 380 : 130))}, [&] {
            for (const Error& problem : grades_.problems)
                kit.text(problem.message, Type::Small, Tone::Caution);
        });
    }

    /// A student's own line stands for the first site that they tried.
    void replay(Shell& shell, std::size_t line) const {
        const std::size_t lines_each = grades_.sites.size() + 1;
        const school::StudentGrade& student = grades_.students[line / lines_each];
        const auto tried = [](const school::SiteGrade& site) { return site.attempts > 0; };
        const auto number = static_cast<std::ptrdiff_t>(line % lines_each);
        const auto site = number == 0 ? std::ranges::find_if(student.sites, tried)
                                      : student.sites.begin() + (number - 1);
        if (site == student.sites.end() || !tried(*site))
            return shell.notify("There is no attempt to replay");
        const school::Attempt& attempt = site->last_attempt;
        open_replay(shell, recording_of(grades_.sites[attempt.site], attempt));
        shell.notify(fmt::format("{}: {} {}, attempt {}", student.student,
                                 say(grades_.assignment->mode, "<board>"), attempt.site + 1,
                                 site->attempts));
    }

    void save_csv(Shell& shell) const {
        const FileRequest request{.kind = FileRequest::Kind::Save,
                                  .heading = "Save grades",
                                  .extensions = {".csv"},
                                  .name = "Grades " + code_of(*grades_.assignment)};

        choose_file(
            shell, request,
            [&shell, csv = store::for_spreadsheets(store::grades_csv(grades_))](const auto& path) {
                if (shell.report(store::write_file(path, csv)))
                    shell.notify("Saved " + path.string(), Tone::Good);
            });
    }

    std::optional<school::Assignment> expected_;
    school::Grades grades_;
    std::vector<GradeLine> lines_;
    play::Job<Result<school::Grades>> grading_;
};

} // namespace

std::unique_ptr<Screen> make_grades_screen(Shell& shell, const std::filesystem::path& folder,
                                           std::optional<school::Assignment> expected) {
    return std::make_unique<GradesScreen>(shell, folder, expected);
}

} // namespace trowel::ui
