#include "ui/screens/navigation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "store/io/csv.hpp"
#include "store/io/files.hpp"
#include "store/school/result_files.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"
#include "ui/screens/school/grade_table.hpp"

namespace trowel::ui {

namespace {

Result<school::Grades> grade_folder(const std::filesystem::path& folder,
                                    std::optional<school::Assignment> expected,
                                    const Control& control) {
    auto hand_ins = store::collect_hand_ins({folder}, control);
    const auto is_for_it = [&](const school::HandIn& one) {
        return one.work && one.work->assignment == expected;
    };
    if (std::ranges::none_of(hand_ins, is_for_it)) expected.reset();
    return grade(std::move(hand_ins), expected, control);
}

class GradesScreen final : public Screen {
public:
    GradesScreen(ScreenStack& screens, const std::filesystem::path& folder,
                 std::optional<school::Assignment> expected)
        : Screen(screens, ScreenId::Grades), expected_(expected), grading_(services_.background) {
        grading_.start(
            [=](const Control& control) { return grade_folder(folder, expected, control); });
    }

    [[nodiscard]] std::string heading() const override { return "Grades"; }

    void draw() override {
        if (auto graded = grading_.take()) {
            grades_ = graded->value_or(school::Grades{});
            if (!*graded) grades_.problems.push_back(graded->error());
            lines_ = grade_lines(grades_);
        }
        gui_.page("grades", gui_.px(860), [&] {
            if (grading_.busy()) {
                gui_.text("Replaying the result files", Type::Heading);
                gui_.progress(grading_.progress());
                return gui_.redraw_in(Millis{50});
            }
            draw_summary();
            draw_problems(gui_);
            if (lines_.empty()) return;
            if (const auto clicked = draw_grade_table(gui_, lines_)) replay(*clicked);
        });
    }

private:
    void draw_summary() const {
        if (lines_.empty()) return gui_.text("Nothing could be graded", Type::Heading);
        const ButtonStyle style{.icon = Icon::File, .emphasis = Emphasis::Primary};
        const ImVec2 corner = ImGui::GetCursorPos();
        ImGui::SetCursorPosX(corner.x + ImGui::GetContentRegionAvail().x -
                             gui_.button_width("Save CSV", style));
        if (gui_.button("save_csv", "Save CSV", style)) save_csv();
        ImGui::SetCursorPos(corner);
        const std::string code = code_of(*grades_.assignment);
        gui_.text("Assignment " + code, Type::Heading);
        gui_.text(describe(*grades_.assignment), Type::Small, Tone::Muted);
        if (expected_ && expected_ != grades_.assignment)
            gui_.text(
                fmt::format("This is not the assignment in the Code field. No file here is for {}, "
                            "so the one that most files are for was graded.",
                            code_of(*expected_)),
                Type::Strong, Tone::Caution);
        gui_.text(counted(std::ssize(grades_.students), "student", "students") +
                      say(grades_.assignment->mode,
                          ". Click a <board> to replay the last attempt at it."),
                  Type::Small, Tone::Muted);
    }

    /// Many problems scroll, so that they never push the table out of sight.
    void draw_problems(Gui& gui) const {
        if (grades_.problems.empty()) return;
        const ImGuiStyle& style = ImGui::GetStyle();
        const float width = ImGui::GetContentRegionAvail().x - 2 * style.WindowPadding.x;
        float height = 2 * style.WindowPadding.y - style.ItemSpacing.y + 1;
        for (const Error& problem : grades_.problems)
            height +=
                gui.fonts[Type::Small].measure(problem.message, width).y + style.ItemSpacing.y;
        gui.card("problems", {0, std::min(height, gui.px(lines_.empty() ? 380 : 130))}, [&] {
            for (const Error& problem : grades_.problems)
                gui.text(problem.message, Type::Small, Tone::Caution);
        });
    }

    /// A student's own line stands for the first site that they tried.
    void replay(std::size_t line) const {
        const std::size_t lines_each = grades_.sites.size() + 1;
        const school::StudentGrade& student = grades_.students[line / lines_each];
        const auto tried = [](const school::SiteGrade& site) { return site.attempts > 0; };
        const auto number = static_cast<std::ptrdiff_t>(line % lines_each);
        const auto site = number == 0 ? std::ranges::find_if(student.sites, tried)
                                      : student.sites.begin() + (number - 1);
        if (site == student.sites.end() || !tried(*site))
            return services_.notices.inform("There is no attempt to replay");
        const school::Attempt& attempt = site->last_attempt;
        open_replay(screens_, recording_of(grades_.sites[attempt.site], attempt));
        services_.notices.inform(fmt::format("{}: {} {}, attempt {}", student.student,
                                             say(grades_.assignment->mode, "<board>"),
                                             attempt.site + 1, site->attempts));
    }

    void save_csv() const {
        const FileRequest request{.kind = FileRequest::Kind::Save,
                                  .heading = "Save grades",
                                  .extensions = {".csv"},
                                  .name = "Grades " + code_of(*grades_.assignment)};

        gui_.platform.choose_file(request, [this, csv = store::for_spreadsheets(store::grades_csv(
                                                      grades_))](const auto& path) {
            services_.write_chosen_file(path, [path, csv] { return store::write_file(path, csv); });
        });
    }

    std::optional<school::Assignment> expected_;
    school::Grades grades_;
    std::vector<GradeLine> lines_;
    tasks::Job<school::Grades> grading_;
};

} // namespace

void open_grades(ScreenStack& screens, const std::filesystem::path& folder,
                 std::optional<school::Assignment> expected) {
    screens.open<GradesScreen>(folder, expected);
}

} // namespace trowel::ui
