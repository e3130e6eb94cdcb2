#include "ui/screens/school/grade_table.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/describe.hpp"
#include "text/words.hpp"
#include "ui/widgets/row_account.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

using school::GradebookRow;
using school::SiteResult;

struct GradeColumn {
    std::string_view heading;
    /// It grows to fit the heading.
    float width;
    std::string (*text)(const GradebookRow&);
    Align align = Align::Right;
};

std::string weakest_text(const GradebookRow& row) {
    const auto weakest = school::weakest_technique(row.grade.sums().missed);
    return weakest ? std::string(title_of(school::skill_for(*weakest))) : "";
}

/// After the sites. A narrow window leaves out the last ones.
constexpr auto grade_columns = std::to_array<GradeColumn>({
    // Translators: A student's grade, as a percentage.
    {message("Mark"), 50, [](const GradebookRow& row) { return fmt::format("{}%", row.mark); }},
    {message("Lessons"), 62,
     [](const GradebookRow& row) { return std::to_string(row.grade.lessons_passed); }},
    {message("Time"), 56,
     [](const GradebookRow& row) { return clock_text(row.grade.sums().time, false); }},
    {message("Mistakes"), 68,
     [](const GradebookRow& row) { return std::to_string(row.grade.sums().mistakes); }},
    {message("Hints"), 48,
     [](const GradebookRow& row) { return std::to_string(row.grade.sums().hints); }},
    // Translators: The technique that a student misses most.
    {message("Weakest"), 104, weakest_text, Align::Left},
});

bool applies_to(const GradeColumn& column, const school::Assignment& assignment) {
    return column.heading != message("Lessons") || !assignment.lessons.empty();
}

float grade_column_width(const Gui& gui, const GradeColumn& column) {
    const float gap = gui.px(column.align == Align::Left ? 16 : 8);
    return std::max(gui.px(column.width),
                    std::ceil(gui.fonts[Type::Small].measure(tr(column.heading)).x) + gap);
}

/// Widths, from the left edge of a row.
struct GradeLayout {
    float name = 0;
    float site = 0;
    float sites = 0;
    std::vector<GradeColumn> columns;

    [[nodiscard]] ImRect site_box(ImRect row, int number) const {
        const float left = row.Min.x + name + static_cast<float>(number) * site;
        return {left, row.Min.y, left + site, row.Max.y};
    }
};

GradeLayout grade_layout(const Gui& gui, const school::Assignment& assignment, float width) {
    const auto count = static_cast<float>(assignment.sites);
    float spare = width - gui.px(140);
    GradeLayout layout;
    layout.site = std::clamp(
        std::floor((spare - grade_column_width(gui, grade_columns[0])) / count), 1.0F, gui.px(26));
    layout.sites = count * layout.site;
    spare -= layout.sites;
    for (GradeColumn column : grade_columns) {
        if (!applies_to(column, assignment)) continue;
        column.width = grade_column_width(gui, column);
        if (column.width > spare) break;
        spare -= column.width;
        layout.columns.push_back(column);
    }
    layout.name = gui.px(140) + std::min(spare, gui.px(160));
    return layout;
}

/// Each result has its own sign as well as its own colour.
void draw_site_sign(Gui& gui, ImRect box, SiteResult result, int attempts) {
    const Theme& theme = gui.theme();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    box.Expand({box.GetWidth() > gui.px(10) ? -gui.px(1.5F) : -0.5F, -gui.px(1.5F)});
    const bool completed = result == SiteResult::Completed;
    const Colour ink = completed                          ? theme.good
                       : result == SiteResult::Failed     ? theme.bad
                       : result == SiteResult::Unfinished ? theme.caution
                                                          : theme.muted;
    const float side = std::min({box.GetWidth(), box.GetHeight() - gui.px(3), gui.px(15)});
    const bool signed_in_full = side >= gui.px(10);
    const float strength = result == SiteResult::NotTried ? 0.1F
                           : !signed_in_full              ? 0.8F
                           : completed && attempts > 1    ? 0.12F
                                                          : 0.24F;
    list.AddRectFilled(box.Min, box.Max, faded(ink, strength), gui.px(3));
    if (!signed_in_full || result == SiteResult::NotTried) return;
    if (completed && attempts > 1)
        return gui.fonts[Type::Small].draw_centred(list, box.GetCenter(), theme.text,
                                                   attempts > 99 ? "99" : std::to_string(attempts));
    draw_icon({list, snapped(box.GetCenter() - ImVec2{side / 2, side / 2}), side},
              completed                      ? Icon::Check
              : result == SiteResult::Failed ? Icon::Cross
                                             : Icon::Pause,
              ink);
}

std::string site_result_sentence(Mode mode, int number, SiteResult result) {
    switch (result) {
    case SiteResult::NotTried: return say(mode, "<Board> {}: not tried.", number);
    case SiteResult::Unfinished: return say(mode, "<Board> {}: unfinished.", number);
    case SiteResult::Failed: return say(mode, "<Board> {}: failed.", number);
    case SiteResult::Completed: break;
    }
    return say(mode, "<Board> {}: completed.", number);
}

std::string site_tooltip(Mode mode, int number, const school::SiteGrade& site) {
    std::string text = site_result_sentence(mode, number + 1, site.result);
    if (site.attempts == 0) return text;
    // Translators: Such as "2 attempts, 1 hint, 0:45."
    add_sentence(text,
                 tr("{}, {}, {}. Click to replay.", trn("{} attempt", "{} attempts", site.attempts),
                    trn("{} hint", "{} hints", site.hints), clock_text(site.time, false)));
    return text;
}

/// With every column, even one that a narrow window leaves out.
std::string grade_row_account(const school::Assignment& assignment, const GradebookRow& row) {
    std::string account = row.grade.student;
    if (row.on_roster == false) account = tr("{}, {}", account, tr("Not on the roster"));
    if (!row.handed_in) return tr("{}, {}", account, tr("Nothing handed in"));
    for (const GradeColumn& column : grade_columns)
        if (applies_to(column, assignment))
            add_to_account(account, tr(column.heading), column.text(row));
    return account;
}

void draw_grade_columns(Gui& gui, const GradeLayout& layout, ImRect box, Tone tone,
                        const std::function<std::string(const GradeColumn&)>& text_of) {
    box.Max.x = box.Min.x + layout.name + layout.sites;
    for (const GradeColumn& column : layout.columns) {
        box.Min.x = box.Max.x + (column.align == Align::Left ? gui.px(16) : 0);
        box.Max.x += column.width;
        draw_cell(gui, box, text_of(column), tone, column.align, Type::Small);
    }
}

void draw_grade_headings(Gui& gui, const GradeLayout& layout, int sites, ImRect box) {
    draw_cell(gui, box, tr("Student"), Tone::Muted, Align::Left, Type::Small);
    const int every = layout.site >= gui.px(18) ? 1 : 5;
    for (int number = every; number <= sites; number += every)
        gui.fonts[Type::Small].draw_centred(*ImGui::GetWindowDrawList(),
                                            layout.site_box(box, number - 1).GetCenter(),
                                            gui.theme().muted, std::to_string(number));
    draw_grade_columns(gui, layout, box, Tone::Muted,
                       [](const GradeColumn& column) { return tr(column.heading); });
}

void draw_grade_row(Gui& gui, const GradeLayout& layout, Mode mode, const GradebookRow& row,
                    ImRect box) {
    const std::string name = row.grade.student + (row.on_roster == false ? " *" : "");
    ImRect name_box = box;
    name_box.Max.x = box.Min.x + layout.name - gui.px(6);
    draw_cell(gui, name_box, name,
              !row.handed_in           ? Tone::Muted
              : row.on_roster == false ? Tone::Caution
                                       : Tone::Plain,
              Align::Left, Type::Small);
    if (!row.handed_in) {
        box.Min.x += layout.name + gui.px(2);
        draw_cell(gui, box, tr("Nothing handed in"), Tone::Bad, Align::Left, Type::Small);
        return;
    }
    for (int number = 0; const school::SiteGrade& site : row.grade.sites) {
        const ImRect cell = layout.site_box(box, number);
        draw_site_sign(gui, cell, site.result, site.attempts);
        if (ImGui::IsMouseHoveringRect(cell.Min, cell.Max))
            gui.tooltip(site_tooltip(mode, number, site), cell);
        ++number;
    }
    draw_grade_columns(gui, layout, box, Tone::Plain,
                       [&](const GradeColumn& column) { return column.text(row); });
}

} // namespace

std::optional<GradeClick> draw_grade_table(Gui& gui, const school::Assignment& assignment,
                                           const school::Gradebook& book,
                                           std::optional<int> selected) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 room = ImGui::GetContentRegionAvail();
    const ImVec2 margin{gui.px(8), 0};
    const float headings = gui.px(22);
    const auto count = static_cast<float>(book.rows.size());
    const float height =
        std::clamp(std::floor((room.y - headings) / count), gui.px(18), row_height(gui));
    const float scrollbar =
        count * height > room.y - headings ? ImGui::GetStyle().ScrollbarSize : 0;
    const GradeLayout layout = grade_layout(gui, assignment, room.x - 2 * margin.x - scrollbar);
    const ImRect top{corner + margin, corner + ImVec2{room.x, headings} - margin};
    draw_grade_headings(gui, layout, assignment.sites, top);
    ImGui::SetCursorScreenPos(corner + ImVec2{0, headings});

    const auto draw_row = [&](int row, ImRect box) {
        if (row % 2 == 0)
            ImGui::GetWindowDrawList()->AddRectFilled(box.Min - margin, box.Max + margin,
                                                      faded(gui.theme().text, 0.035F), gui.px(4));
        draw_grade_row(gui, layout, assignment.mode, book.rows[row], box);
        return grade_row_account(assignment, book.rows[row]);
    };
    std::optional<int> clicked;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    gui.region("rows", {0, 0}, [&] {
        clicked = draw_rows(gui, {.count = static_cast<int>(count),
                                  .draw = draw_row,
                                  .selected = selected,
                                  .height = height});
    });
    ImGui::PopStyleVar();
    if (!clicked) return std::nullopt;
    const float along = ImGui::GetIO().MousePos.x - top.Min.x - layout.name;
    if (!ImGui::IsMouseReleased(ImGuiMouseButton_Left) || along < 0 || along >= layout.sites)
        return GradeClick{*clicked};
    return GradeClick{*clicked, static_cast<int>(along / layout.site)};
}

void draw_grade_legend(Gui& gui) {
    struct Sign {
        SiteResult result;
        int attempts;
        std::string meaning;
    };
    const auto signs =
        std::to_array<Sign>({{SiteResult::Completed, 1, tr("Completed at once")},
                             {SiteResult::Completed, 2, tr("Completed at that attempt")},
                             {SiteResult::Failed, 1, tr("Failed")},
                             {SiteResult::Unfinished, 1, tr("Unfinished")},
                             {SiteResult::NotTried, 0, tr("Not tried")}});
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    ImRect line{corner, corner + ImVec2{ImGui::GetContentRegionAvail().x, gui.px(21)}};
    for (const Sign& sign : signs) {
        draw_site_sign(gui, {line.Min, {line.Min.x + gui.px(26), line.Max.y}}, sign.result,
                       sign.attempts);
        draw_cell(gui, {line.Min + ImVec2{gui.px(34), 0}, line.Max}, sign.meaning, Tone::Muted,
                  Align::Left, Type::Small);
        line.TranslateY(line.GetHeight());
    }
    ImGui::Dummy({1, line.Min.y - corner.y});
}

} // namespace trowel::ui
