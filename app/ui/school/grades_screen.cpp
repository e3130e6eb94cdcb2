#include "ui/school/grades_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/words.hpp"
#include "play/announce.hpp"
#include "store/files.hpp"
#include "store/school_results.hpp"
#include "ui/files/file_chooser.hpp"
#include "ui/kit/rows.hpp"
#include "ui/replay/replay_screen.hpp"

namespace trowel::ui {

namespace {

// On a no-guess board something is always safe, so no move can be a forced or a poor guess.
constexpr std::array verdicts_shown{Verdict::Proven, Verdict::NeedlessGuess, Verdict::Blunder};
/// Of the columns after the name.
constexpr std::array grade_column_widths{76.0F, 66.0F, 56.0F, 72.0F, 84.0F, 112.0F, 68.0F};

struct GradeLine {
    std::array<std::string, 8> cells;
    /// A student's sums, rather than one site.
    bool sums = false;
    bool completed = false;
};

GradeLine grade_line(std::string name, std::string completed, const school::SiteGrade& grade) {
    GradeLine line{{std::move(name), std::move(completed)}, false, grade.completed};
    if (grade.attempts == 0) return line;
    line.cells[2] = play::clock_text(grade.time, false);
    line.cells[3] = std::to_string(grade.hints);
    line.cells[4] = std::to_string(grade.attempts);
    for (std::size_t column = 5; const Verdict verdict : verdicts_shown)
        line.cells[column++] = std::to_string(grade.verdicts[static_cast<std::size_t>(verdict)]);
    return line;
}

std::vector<GradeLine> grade_lines(const school::Grades& grades) {
    std::vector<GradeLine> lines;
    for (const school::StudentGrade& student : grades.students) {
        lines.push_back(grade_line(
            student.student, fmt::format("{} of {}", student.completed(), student.sites.size()),
            student.sums()));
        lines.back().sums = true;
        for (int number = 1; const school::SiteGrade& site : student.sites)
            lines.push_back(
                grade_line(say(grades.assignment->mode, fmt::format("    <Board> {}", number++)),
                           site.completed       ? "Yes"
                           : site.attempts == 0 ? "Not tried"
                                                : "No",
                           site));
    }
    return lines;
}

void draw_grade_line(Kit& kit, ImRect box, const GradeLine& line, Type type, Tone tone) {
    if (line.sums)
        ImGui::GetWindowDrawList()->AddRectFilled(box.Min - ImVec2{kit.px(8), 0},
                                                  box.Max + ImVec2{kit.px(8), 0},
                                                  faded(kit.theme().text, 0.06F), kit.px(6));
    for (std::size_t i = line.cells.size() - 1; i > 0; --i) {
        draw_cell(kit, box, line.cells[i], i == 1 && line.completed ? Tone::Good : tone,
                  Align::Right, type);
        box.Max.x -= kit.px(grade_column_widths[i - 1]);
    }
    draw_cell(kit, box, line.cells[0], tone, Align::Left, type);
}

void draw_grade_headings(Kit& kit, ImRect box) {
    ImRect verdicts = box;
    verdicts.Min.x = box.Max.x - kit.px(228);
    verdicts.Max.y = box.GetCenter().y;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    kit.fonts[Type::Small].draw_centred(list, verdicts.GetCenter(), kit.theme().muted,
                                        "Moves by verdict");
    list.AddRectFilled(verdicts.GetBL(), verdicts.Max + ImVec2{0, 1}, kit.theme().line);
    box.Min.y = verdicts.Max.y;
    draw_grade_line(kit, box,
                    {{"Student", "Completed", "Time", "Hints", "Attempts", "Proven",
                      "Needless guess", "Blunder"}},
                    Type::Small, Tone::Muted);
}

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
            if (!lines_.empty()) draw_table(shell);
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

    void draw_table(Shell& shell) const {
        Kit& kit = shell.kit;
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const ImVec2 size{ImGui::GetContentRegionAvail().x, row_height(kit)};
        const ImVec2 margin{kit.px(8), 0};
        const ImVec2 scrollbar{ImGui::GetStyle().ScrollbarSize, 0};
        const ImVec2 headings{size.x, kit.px(48)};
        draw_grade_headings(kit, {corner + margin, corner + headings - margin - scrollbar});
        ImGui::SetCursorScreenPos(corner + ImVec2{0, headings.y});

        const auto draw_row = [&](int row, ImRect box) {
            const GradeLine& line = lines_[row];
            draw_grade_line(kit, box, line, line.sums ? Type::Strong : Type::Body, Tone::Plain);
            std::string name;
            for (const std::string& cell : line.cells)
                name += cell + '|';
            return name;
        };
        const bool scrolls =
            static_cast<float>(lines_.size()) * size.y > ImGui::GetContentRegionAvail().y;
        std::optional<int> clicked;
        ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
        kit.region("table", {scrolls ? 0 : -scrollbar.x, 0},
                   [&] { clicked = draw_rows(kit, {static_cast<int>(lines_.size()), draw_row}); });
        ImGui::PopStyleVar();
        if (clicked) replay(shell, static_cast<std::size_t>(*clicked));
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
        // Without the byte-order mark, Excel garbles any name that is not plain ASCII.
        choose_file(shell, request,
                    [&shell, csv = "\ufeff" + store::grades_csv(grades_)](const auto& path) {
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
