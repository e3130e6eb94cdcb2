#include "ui/screens/school/grade_table.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "text/words.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

// On a no-guess board something is always safe, so no move can be a forced or a poor guess.
constexpr std::array verdicts_shown{Verdict::Proven, Verdict::NeedlessGuess, Verdict::Blunder};
/// Of the columns after the name.
constexpr std::array grade_column_widths{76.0F, 66.0F, 56.0F, 72.0F, 84.0F, 112.0F, 68.0F};

GradeLine grade_line(std::string name, std::string completed, const school::SiteGrade& grade) {
    GradeLine line{{std::move(name), std::move(completed)}, false, grade.completed};
    if (grade.attempts == 0) return line;
    line.cells[2] = clock_text(grade.time, false);
    line.cells[3] = std::to_string(grade.hints);
    line.cells[4] = std::to_string(grade.attempts);
    for (std::size_t column = 5; const Verdict verdict : verdicts_shown)
        line.cells[column++] = std::to_string(grade.verdicts[static_cast<std::size_t>(verdict)]);
    return line;
}

void draw_grade_line(Gui& gui, ImRect box, const GradeLine& line, Type type, Tone tone) {
    if (line.sums)
        ImGui::GetWindowDrawList()->AddRectFilled(box.Min - ImVec2{gui.px(8), 0},
                                                  box.Max + ImVec2{gui.px(8), 0},
                                                  faded(gui.theme().text, 0.06F), gui.px(6));
    for (std::size_t i = line.cells.size() - 1; i > 0; --i) {
        draw_cell(gui, box, line.cells[i], i == 1 && line.completed ? Tone::Good : tone,
                  Align::Right, type);
        box.Max.x -= gui.px(grade_column_widths[i - 1]);
    }
    draw_cell(gui, box, line.cells[0], tone, Align::Left, type);
}

void draw_grade_headings(Gui& gui, ImRect box) {
    ImRect verdicts = box;
    verdicts.Min.x = box.Max.x - gui.px(228);
    verdicts.Max.y = box.GetCenter().y;
    ImDrawList& list = *ImGui::GetWindowDrawList();
    gui.fonts[Type::Small].draw_centred(list, verdicts.GetCenter(), gui.theme().muted,
                                        "Moves by verdict");
    list.AddRectFilled(verdicts.GetBL(), verdicts.Max + ImVec2{0, 1}, gui.theme().line);
    box.Min.y = verdicts.Max.y;
    draw_grade_line(gui, box,
                    {{"Student", "Completed", "Time", "Hints", "Attempts", "Proven",
                      "Needless guess", "Blunder"}},
                    Type::Small, Tone::Muted);
}

} // namespace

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

std::optional<int> draw_grade_table(Gui& gui, const std::vector<GradeLine>& lines) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();

    const ImVec2 margin{gui.px(8), 0};
    const ImVec2 scrollbar{ImGui::GetStyle().ScrollbarSize, 0};
    const ImVec2 headings{ImGui::GetContentRegionAvail().x, gui.px(48)};
    draw_grade_headings(gui, {corner + margin, corner + headings - margin - scrollbar});
    ImGui::SetCursorScreenPos(corner + ImVec2{0, headings.y});

    const auto draw_row = [&](int row, ImRect box) {
        const GradeLine& line = lines[row];
        draw_grade_line(gui, box, line, line.sums ? Type::Strong : Type::Body, Tone::Plain);
        std::string name;
        for (const std::string& cell : line.cells)
            name += cell + '|';
        return name;
    };
    std::optional<int> clicked;
    rows_region(gui, std::ssize(lines),
                [&] { clicked = draw_rows(gui, {static_cast<int>(lines.size()), draw_row}); });
    return clicked;
}

} // namespace trowel::ui
