#include "school/worksheet.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "coach/explain.hpp"
#include "generate/solvability_checker.hpp"
#include "school/diagram.hpp"
#include "school/stage.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"

namespace trowel::school {

namespace {

// Every text on the page but the title is Trowel's own or a number, and needs no escaping.
constexpr std::string_view worksheet_page = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Field school worksheet {code}</title>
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
<div class="name">Name</div>
<h1>{title}</h1>
<p class="code">Assignment {code}</p>
<p>{instructions}</p>
</header>
{puzzles}{key}</html>
)";

constexpr std::string_view worksheet_instructions =
    "A number says how many <mines> lie in the eight <cells> around it. Grey <cells> are "
    "<covered>, and each <flag> marks <a mine> already found. In each puzzle, <b>tick a <cell> "
    "that is certainly safe</b> and ring the numbers that prove it. You never need to guess.";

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
    if (!odds || !proof || !*proof) return fail("A puzzle could not be explained: try a new code");
    const Cell answer = (*proof)->cell;
    return Puzzle{{skill_for(needs), Goal::Open, stage.position, stage.flags, answer},
                  explain(site.rules.mode, stage.position, std::move(**proof), stage.flags),
                  std::move(odds->safe)};
}

std::string puzzle_heading(Mode mode, std::size_t number, const Puzzle& puzzle) {
    return fmt::format("<h2>Puzzle {} <span>&middot; {} to find</span></h2>\n", number,
                       say(mode, counted(puzzle.exercise.mines_left(), "<mine>", "<mines>")));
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
        diagram(mode, exercise, remark.highlights, cell), remark.text,
        remark.highlights.badges.empty()
            ? ""
            : " <small>A letter names the number below it and to its right.</small>");
}

std::string answer_html(Mode mode, std::size_t number, const Puzzle& puzzle) {
    const bool several = puzzle.safe.size() > 1;
    std::string accepted =
        several ? "Any framed <cell> is right" : "Only the framed <cell> is right";
    accepted += " (row, column):";
    for (const Cell cell : puzzle.safe)
        accepted += fmt::format(" ({},&nbsp;{})", cell.row + 1, cell.col + 1);
    accepted += several ? ". One proof follows." : ". The proof follows.";
    const bool small = puzzle.exercise.position.size().cols <= 10;
    const int across = small ? 2 : 1;
    std::string html =
        "<section class=\"answer\">" + puzzle_heading(mode, number, puzzle) +
        key_row(mode, puzzle.exercise,
                {say(mode, accepted), {.framed = puzzle.safe, .safe = puzzle.safe}}, across);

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
    std::string key = fmt::format("\n<div class=\"key\"><header><h1>Answer key</h1><p "
                                  "class=\"code\">Assignment {}: {}</p></header>\n",
                                  html_text(label_of(assignment)), describe(assignment));
    for (std::size_t number = 1; number <= sites->size(); ++number) {
        const auto puzzle = puzzle_from((*sites)[number - 1], control);
        if (!puzzle) return tl::unexpected(puzzle.error());
        puzzles += puzzle_html(assignment.mode, number, *puzzle);
        key += answer_html(assignment.mode, number, *puzzle);
    }
    return fmt::format(worksheet_page, fmt::arg("code", code),
                       fmt::arg("title", assignment.title.empty() ? "Field school worksheet"
                                                                  : html_text(assignment.title)),
                       fmt::arg("diagram_style", diagram_style),
                       fmt::arg("instructions", say(assignment.mode, worksheet_instructions)),
                       fmt::arg("puzzles", puzzles),
                       fmt::arg("key", with_key ? key + "</div>\n" : ""));
}

bool looks_like_worksheet(std::string_view bytes) {
    return bytes.starts_with("<!DOCTYPE html>") &&
           bytes.find("<title>Field school worksheet ") != std::string_view::npos;
}

} // namespace trowel::school
