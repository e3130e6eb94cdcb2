#include "ui/screens/navigation.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/describe.hpp"
#include "school/result_file.hpp"
#include "store/io/csv.hpp"
#include "store/io/files.hpp"
#include "store/school/result_files.hpp"
#include "text/words.hpp"
#include "ui/screens/school/grade_table.hpp"
#include "ui/widgets/right_panel.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

Result<school::Grades> grade_paths(const std::vector<std::filesystem::path>& paths,
                                   std::optional<school::Assignment> expected,
                                   const Control& control) {
    auto hand_ins = store::collect_hand_ins(paths, control);
    const auto is_for_it = [&](const school::HandIn& one) {
        return one.work && one.work->assignment == expected;
    };
    const auto is_readable = [](const school::HandIn& one) { return one.work.has_value(); };
    if (std::ranges::any_of(hand_ins, is_readable) && std::ranges::none_of(hand_ins, is_for_it))
        expected.reset();
    return grade(std::move(hand_ins), expected, control);
}

std::string attempt_title(Mode mode, const school::GradedAttempt& graded) {
    return say(mode, "<Board> {}, attempt {}", graded.attempt.site + 1, graded.number);
}

std::string draw_attempt_row(Gui& gui, Mode mode, const school::GradedAttempt& graded, ImRect box) {
    const bool won = graded.status == Status::Won;
    const bool lost = graded.status == Status::Lost;
    const float middle = box.GetCenter().y;
    draw_icon({*ImGui::GetWindowDrawList(), {box.Min.x, middle - gui.px(8)}, gui.px(16)},
              won    ? Icon::Check
              : lost ? Icon::Cross
                     : Icon::Pause,
              gui.colour(won    ? Tone::Good
                         : lost ? Tone::Bad
                                : Tone::Caution));
    box.Min.x += gui.px(26);
    const ImRect upper{box.Min.x, middle - gui.px(19), box.Max.x, middle + gui.px(1)};
    const std::string title = attempt_title(mode, graded);
    const std::string time = clock_text(graded.time, false);
    const ImVec2 time_room{gui.fonts[Type::Small].measure(time).x + gui.px(8), 0};
    draw_cell(gui, {upper.Min, upper.Max - time_room}, title);
    draw_cell(gui, upper, time, Tone::Muted, Align::Right, Type::Small);
    const int mistakes = graded.review.mistakes;
    const int moves =
        graded.review.count(Verdict::Proven) + graded.review.count(Verdict::ForcedGuess) + mistakes;
    std::string detail =
        tr("{}, {}", mistakes > 0 ? trn("{} mistake", "{} mistakes", mistakes) : tr("No mistakes"),
           trn("{} move", "{} moves", moves));
    if (!graded.counts) detail = tr("Not counted") + " · " + detail;
    draw_cell(gui, {box.Min.x, middle, box.Max.x, middle + gui.px(19)}, detail, Tone::Muted,
              Align::Left, Type::Small);
    const std::string result = won ? tr("Completed") : lost ? tr("Failed") : tr("Unfinished");
    return fmt::format("{} · {} · {} · {}", title, result, time, detail);
}

class GradesScreen final : public Screen {
public:
    GradesScreen(ScreenStack& screens, std::vector<std::filesystem::path> paths,
                 std::optional<school::Assignment> expected)
        : Screen(screens, ScreenId::Grades),
          paths_(std::move(paths)),
          expected_(std::move(expected)) {
        start_grading();
    }

    [[nodiscard]] std::string heading() const override {
        const bool titled = grades_.assignment && !grades_.assignment->title.empty();
        return titled ? tr("Grades: {}", grades_.assignment->title) : tr("Grades");
    }

    void draw() override {
        if (auto graded = grading_.take()) take_up(std::move(*graded));
        if (grades_.assignment && roster() != roster_) {
            roster_ = roster();
            book_ = gradebook(grades_, roster_);
            selected_.reset();
        }
        if (grading_.busy() || book_.rows.empty())
            return gui_.page("grades", gui_.px(560), [&] { draw_without_table(); });
        gui_.region("table", {-panel_width(), 0}, [&] { draw_table(); }, unscrolled);
        draw_right_panel(
            gui_, [&] { selected_ ? draw_student(book_.rows[*selected_]) : draw_class(); }, 2,
            [&] { draw_actions(); });
    }

    bool dismiss() override { return std::exchange(selected_, std::nullopt).has_value(); }

private:
    void start_grading() {
        grading_.start([paths = paths_, expected = expected_](const Control& control) {
            return grade_paths(paths, expected, control);
        });
    }

    void take_up(Result<school::Grades> graded) {
        grades_ = graded ? std::move(*graded) : school::Grades{.problems = {graded.error()}};
        if (grades_.assignment && services_.school.all().find(*grades_.assignment) == nullptr)
            services_.school.change_all(
                [assignment = *grades_.assignment](store::SchoolRegister& school) {
                    school.teach(assignment);
                });
        roster_ = roster();
        book_ = gradebook(grades_, roster_);
        selected_.reset();
    }

    [[nodiscard]] const school::Roster& roster() const {
        static const school::Roster none;
        const auto* taught =
            grades_.assignment ? services_.school.all().find(*grades_.assignment) : nullptr;
        return taught != nullptr ? taught->roster : none;
    }

    void draw_without_table() {
        if (grading_.busy()) {
            gui_.text(tr("Replaying the result files"), Type::Heading);
            gui_.progress(grading_.progress());
            return gui_.redraw_in(Millis{50});
        }
        gui_.text(tr("Nothing could be graded"), Type::Heading);
        draw_problems();
    }

    void draw_table() {
        const auto click = draw_grade_table(gui_, *grades_.assignment, book_, selected_);
        if (!click) return;
        selected_ =
            click->site || selected_ != click->row ? std::optional(click->row) : std::nullopt;
        const school::StudentGrade& student = book_.rows[click->row].grade;
        const auto first = std::ranges::find_if(
            student.attempts, [&](const auto& one) { return one.attempt.site == click->site; });
        if (first != student.attempts.end()) replay(student, *first);
    }

    void draw_problems() const {
        for (const Error& problem : grades_.problems)
            gui_.text(problem.message, Type::Small, Tone::Caution);
    }

    void draw_class() const {
        const school::Assignment& assignment = *grades_.assignment;
        if (expected_ && expected_ != assignment)
            gui_.text(tr("No file here is for {}, so the assignment that most files are "
                         "for was graded.",
                         label_of(*expected_)),
                      Type::Strong, Tone::Caution);
        gui_.text(describe(book_), Type::Strong);
        if (book_.weakest) {
            gui_.section(tr("Weakest technique"));
            gui_.text(describe(*book_.weakest));
        }
        const auto strangers =
            std::ranges::count(book_.rows, std::optional(false), &school::GradebookRow::on_roster);
        if (strangers > 0 || !grades_.problems.empty()) gui_.section(tr("To look into"));
        if (strangers > 0)
            gui_.text(trn("* {} name is not on the roster.", "* {} names are not on the roster.",
                          strangers),
                      Type::Small, Tone::Caution);
        draw_problems();
        gui_.gap(gui_.px(12));
        gui_.text(tr("Click a name for every attempt, or a cell to replay it."), Type::Small,
                  Tone::Muted);
        draw_grade_legend(gui_);
        std::string about = tr("Assignment {}", code_of(assignment)) + '\n' + describe(assignment);
        if (const std::string more = describe_conditions(assignment); !more.empty())
            about += '\n' + more;
        gui_.text(about, Type::Small, Tone::Muted);
    }

    void draw_student(const school::GradebookRow& row) {
        const school::StudentGrade& student = row.grade;
        const school::Assignment& assignment = *grades_.assignment;
        if (gui_.button("class", tr("The class"),
                        {.icon = Icon::Back, .emphasis = Emphasis::Quiet}))
            dismiss();
        gui_.text(student.student, Type::Heading);
        if (!row.handed_in) return gui_.text(tr("Nothing handed in."), Type::Body, Tone::Muted);
        const school::SiteGrade sums = student.sums();
        std::string facts =
            sayn(assignment.mode, "{1}%: {2} of {0} <board>", "{1}%: {2} of {0} <boards>",
                 assignment.sites, row.mark, student.completed());
        if (!assignment.lessons.empty())
            facts = tr("{}, {}", facts,
                       trn("{1} of {0} lesson", "{1} of {0} lessons",
                           std::ssize(assignment.lessons), student.lessons_passed));
        facts += '\n' +
                 tr("{}, {}", clock_text(sums.time, false), trn("{} hint", "{} hints", sums.hints));
        if (const auto weakest = school::weakest_technique(sums.missed))
            facts += '\n' + tr("Weakest: {}", title_of(school::skill_for(*weakest)));
        gui_.text(facts, Type::Small);
        gui_.section(student.attempts.empty() ? tr("No attempts") : tr("Replay an attempt"));
        const auto draw_row = [&](int at, ImRect box) {
            return draw_attempt_row(gui_, assignment.mode, student.attempts[at], box);
        };
        if (const auto at = draw_rows(gui_, {.count = static_cast<int>(student.attempts.size()),
                                             .draw = draw_row,
                                             .height = gui_.px(42)}))
            replay(student, student.attempts[*at]);
        gui_.gap(gui_.px(12));
        // Translators: {} is a file's name.
        gui_.text(tr("From {}", student.file), Type::Small, Tone::Muted);
    }

    void replay(const school::StudentGrade& student, const school::GradedAttempt& graded) const {
        Recording game = recording_of(grades_.sites[graded.attempt.site], graded.attempt);
        game.player =
            tr("{}: {}", student.student, attempt_title(grades_.assignment->mode, graded));
        open_replay(screens_, std::move(game), ReplayStart::AtTurningPoint);
    }

    /// Two to a row.
    std::array<Button, 4> actions() {
        const std::string label = label_of(*grades_.assignment);
        const bool copies = gui_.platform.copies_chosen_files();
        return {{{"roster",
                  tr("Roster"),
                  {.tooltip = tr("The class's names show who has handed nothing in")},
                  [this] { open_roster(screens_, *grades_.assignment); }},
                 {"refresh",
                  tr("Refresh"),
                  {.enabled = !copies,
                   .tooltip = copies ? tr("To see later work, go back and choose the files again")
                                     : tr("Read the files again")},
                  [this] { start_grading(); }},
                 {"csv_by_site",
                  tr("CSV by site"),
                  {.tooltip = tr("A row for each student and site")},
                  [this, label] {
                      // Translators: A file's name. {} is the assignment's title.
                      save_csv(store::grades_csv(grades_), tr("Grades {} by site", label));
                  }},
                 {"save_csv",
                  tr("Save CSV"),
                  {.emphasis = Emphasis::Primary, .tooltip = tr("This table, for a spreadsheet")},
                  [this, label] {
                      // Translators: A file's name. {} is the assignment's title.
                      save_csv(store::gradebook_csv(grades_, book_), tr("Grades {}", label));
                  }}}};
    }

    float panel_width() {
        const ImGuiStyle& style = ImGui::GetStyle();
        float widest = 0;
        for (const Button& action : actions())
            widest = std::max(widest, gui_.button_width(action.label, action.style));
        return std::max(gui_.px(270), 2 * (widest + style.WindowPadding.x) + style.ItemSpacing.x);
    }

    void draw_actions() {
        const float width =
            std::floor((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2);
        for (int place = 0; Button& button : actions()) {
            if (place++ % 2 == 1) ImGui::SameLine();
            button.style.width = width;
            if (gui_.button(button.id, button.label, button.style)) button.action();
        }
    }

    void save_csv(std::string_view table, const std::string& name) const {
        const FileRequest request{.kind = FileRequest::Kind::Save,
                                  .heading = tr("Save grades"),
                                  .extensions = {".csv"},
                                  .name = school::safe_file_name(name)};
        gui_.platform.choose_file(request, [this, csv = store::for_spreadsheets(table)](
                                               const auto& path) {
            services_.write_chosen_file(path, [path, csv] { return store::write_file(path, csv); });
        });
    }

    std::vector<std::filesystem::path> paths_;
    std::optional<school::Assignment> expected_;
    school::Grades grades_;
    /// The one that the book was made with.
    school::Roster roster_;
    school::Gradebook book_;
    std::optional<int> selected_;
    tasks::Job<school::Grades> grading_{services_.background};
};

} // namespace

void open_grades(ScreenStack& screens, std::vector<std::filesystem::path> paths,
                 std::optional<school::Assignment> expected) {
    screens.open<GradesScreen>(std::move(paths), std::move(expected));
}

} // namespace trowel::ui
