#include "school/worksheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "coach/explain.hpp"
#include "generate/solvability_checker.hpp"
#include "school/diagram.hpp"
#include "school/stage.hpp"
#include "text/words.hpp"

namespace trowel::school {

namespace {

/// Marks the file as a worksheet in every language.
constexpr std::string_view worksheet_mark = R"(<meta name="generator" content="Trowel worksheet">)";

constexpr std::string_view worksheet_page = R"(<!DOCTYPE html>
<html lang="{language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
{mark}
<title>{page_title}</title>
<style>
@page {{ margin: 15mm }}
body {{ font: 10.5pt/1.4 system-ui, sans-serif; color: #000; max-width: 180mm; margin: 0 auto;
  orphans: 1; widows: 1 }}
@media screen {{ body {{ padding: 12mm }} .key {{ margin-top: 30mm }} }}
h1 {{ font-size: 17pt; margin: 0 }}
h2 {{ font-size: 11pt; margin: 0 0 1mm; break-after: avoid }}
h2 span, .code {{ font-weight: 400; color: #555 }}
h2 span {{ font-size: 9pt }}
p {{ margin: 1.5mm 0 }}
header {{ margin-bottom: 5mm }}
.name {{ float: right; width: 70mm; padding-top: 3mm; border-bottom: .2mm solid #000 }}
.puzzle {{ display: inline-block; vertical-align: top; box-sizing: border-box; max-width: 100%;
  padding: 0 3mm 4mm 0; break-inside: avoid }}
.third {{ width: 33.3% }}
.half {{ width: 50% }}
.whole {{ width: 100% }}
.key {{ break-before: page }}
.answer {{ border-top: .2mm solid #999; padding: 2mm 0; break-inside: avoid; font-size: 9pt }}
.step {{ display: inline-flex; vertical-align: top; box-sizing: border-box; gap: 3mm;
  align-items: center; padding: 1mm 3mm 0 0; break-inside: avoid }}
.step svg {{ flex: none }}
{diagram_style}</style>
<header>
<div class="name">{name}</div>
<h1>{title}</h1>
<p class="code">{assignment}</p>
<p>{instructions}</p>
</header>
{puzzles}{key}</html>
)";

std::string instructions_html(Mode mode) {
    // Translators: this is HTML. Keep the tags round the bold words.
    return say(
        mode,
        "A number says how many <mines> lie in the eight <cells> around it. Grey <cells> are "
        "<covered>, and each <flag> marks <a mine> already found. In each puzzle, <b>tick a <cell> "
        "that is certainly safe</b> and ring the numbers that prove it. You never need to guess.");
}

/// As HTML writes it: "pt-BR" for a catalogue's "pt_BR".
std::string language_tag() {
    const Catalogue* const catalogue = catalogue_in_use();
    std::string tag(catalogue == nullptr ? "en" : catalogue->code);
    std::ranges::replace(tag, '_', '-');
    return tag;
}

/// Across a page, and down it below the header.
constexpr double page_millimetres = 177;

std::string html_text(std::string_view text) {
    std::string html;
    for (const char letter : text)
        html += letter == '&' ? "&amp;" : letter == '<' ? "&lt;" : std::string(1, letter);
    return html;
}

/// How many blocks stand side by side, as a class of the page's style.
std::string_view width_class(int across) {
    return across == 3 ? "third" : across == 2 ? "half" : "whole";
}

struct Puzzle {
    Exercise exercise;
    Explanation explanation;
    std::vector<Cell> safe;
};

Result<Puzzle> puzzle_from(const Site& site, const Control& control) {
    const Technique needs = *technique_needed(site.layout, site.start);
    Stage stage = play_until_stuck(site.layout, site.start, easier_than(needs));
    // On a very empty site the opening does everything, and the first 0 is the only puzzle.
    if (std::ranges::count(stage.position.numbers(), Position::covered) == site.layout.mines()) {
        stage = {Position(site.layout.size(), site.layout.mines())};
        stage.position.open(site.start, 0);
    }
    const SolveOptions options{.known_mines = stage.flags, .control = control};
    auto odds = exact_odds(stage.position, options);
    auto proof = prove_any_safe(stage.position, site.start, options);
    if (!odds || !proof || !*proof)
        return fail(tr("A puzzle could not be explained: try a new code"));
    const Cell answer = (*proof)->cell;
    return Puzzle{{skill_for(needs), Goal::Open, stage.position, stage.flags, answer},
                  explain(site.rules.mode, stage.position, std::move(**proof), stage.flags),
                  std::move(odds->safe)};
}

std::string puzzle_heading(Mode mode, std::size_t number, const Puzzle& puzzle) {
    return fmt::format("<h2>{} <span>&middot; {}</span></h2>\n", html_text(tr("Puzzle {}", number)),
                       html_text(sayn(mode, "{} <mine> to find", "{} <mines> to find",
                                      puzzle.exercise.mines_left())));
}

std::string puzzle_html(Mode mode, std::size_t number, const Puzzle& puzzle) {
    const Size size = puzzle.exercise.position.size();
    const int across = size.cols <= 8 ? 3 : size.cols <= 14 ? 2 : 1;
    const double cell = std::min(
        {6.5, page_millimetres / across / (size.cols + 1), page_millimetres / (size.rows + 1)});
    return fmt::format("<section class=\"puzzle {}\">{}{}</section>", width_class(across),
                       puzzle_heading(mode, number, puzzle),
                       diagram(mode, puzzle.exercise, {}, cell));
}

std::string key_row(Mode mode, const Exercise& exercise, const Remark& remark, int across) {
    const double cell = std::min(4.5, 110.0 / (exercise.view.size.cols + 1));

    return fmt::format(
        "<div class=\"step {}\">{}<p>{}{}</p></div>", width_class(across),
        diagram(mode, exercise, remark.highlights, cell), html_text(remark.text),
        remark.highlights.badges.empty()
            ? ""
            : fmt::format(" <small>{}</small>",
                          html_text(tr("A letter names the number below it and to its right."))));
}

std::string answer_html(Mode mode, std::size_t number, const Puzzle& puzzle) {
    const bool several = puzzle.safe.size() > 1;
    std::string cells;
    for (const Cell cell : puzzle.safe)
        cells +=
            fmt::format("{}({},\u00a0{})", cells.empty() ? "" : " ", cell.row + 1, cell.col + 1);
    const std::string accepted =
        several
            ? say(mode, "Any framed <cell> is right (row, column): {}. One proof follows.", cells)
            : say(mode, "Only the framed <cell> is right (row, column): {}. The proof follows.",
                  cells);
    const bool small = puzzle.exercise.position.size().cols <= 10;
    const int across = small ? 2 : 1;
    std::string html = "<section class=\"answer\">" + puzzle_heading(mode, number, puzzle) +
                       key_row(mode, puzzle.exercise,
                               {accepted, {.framed = puzzle.safe, .safe = puzzle.safe}}, across);

    Exercise close_up = puzzle.exercise;
    close_up.view = view_of(close_up.position.size(), puzzle.explanation.steps);
    for (const Remark& step : puzzle.explanation.steps)
        html += key_row(mode, close_up, step, across);
    return html + "</section>\n";
}

} // namespace

Result<std::string> worksheet(const Assignment& assignment, bool with_key, const Control& control) {
    const auto sites = deal_sites(assignment, control);
    if (!sites) return tl::unexpected(sites.error());
    const std::string code = code_of(assignment);
    std::string puzzles;
    // Translators: the assignment's title or code, then a description of it.
    const std::string about = tr("Assignment {}: {}", label_of(assignment), describe(assignment));
    std::string key =
        fmt::format("\n<div class=\"key\"><header><h1>{}</h1><p class=\"code\">{}</p></header>\n",
                    html_text(tr("Answer key")), html_text(about));
    for (std::size_t number = 1; number <= sites->size(); ++number) {
        const auto puzzle = puzzle_from((*sites)[number - 1], control);
        if (!puzzle) return tl::unexpected(puzzle.error());
        puzzles += puzzle_html(assignment.mode, number, *puzzle);
        key += answer_html(assignment.mode, number, *puzzle);
    }
    const std::string title =
        assignment.title.empty() ? tr("Field school worksheet") : assignment.title;
    return fmt::format(
        worksheet_page, fmt::arg("language", language_tag()), fmt::arg("mark", worksheet_mark),
        fmt::arg("page_title", html_text(tr("Field school worksheet {}", code))),
        fmt::arg("name", html_text(tr("Name"))), fmt::arg("title", html_text(title)),
        fmt::arg("assignment", html_text(tr("Assignment {}", code))),
        fmt::arg("diagram_style", diagram_style),
        fmt::arg("instructions", instructions_html(assignment.mode)), fmt::arg("puzzles", puzzles),
        fmt::arg("key", with_key ? key + "</div>\n" : ""));
}

bool looks_like_worksheet(std::string_view bytes) {
    // Older worksheets have no mark, and are all in English.
    return bytes.starts_with("<!DOCTYPE html>") &&
           (bytes.find(worksheet_mark) != std::string_view::npos ||
            bytes.find("<title>Field school worksheet ") != std::string_view::npos);
}

} // namespace trowel::school
