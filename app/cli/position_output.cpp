#include "cli/position_output.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <set>

#include <fmt/ranges.h>

#include "board/cells.hpp"
#include "text/translate.hpp"

namespace trowel::cli {

namespace {

/// `draw` gives each cell `width` columns.
std::string draw_table(Cell first, Size size, int width,
                       const std::function<std::string(Cell)>& draw) {
    std::string text = "    ";
    for (int col = first.col; col < first.col + size.cols; ++col)
        text += fmt::format("{:>{}} ", width == 3 ? col % 100 : col, width - 1);
    for (int row = first.row; row < first.row + size.rows; ++row) {
        text.erase(text.find_last_not_of(' ') + 1);
        text += fmt::format("\n{:>3} ", row);
        for (int col = first.col; col < first.col + size.cols; ++col)
            text += draw({row, col});
    }
    return text.erase(text.find_last_not_of(' ') + 1) + '\n';
}

std::string list_cells(const std::vector<Cell>& cells) {
    constexpr std::size_t most_listed = 12;
    std::string text;
    for (const Cell cell : std::span(cells).first(std::min(cells.size(), most_listed)))
        text += fmt::format("{}{},{}", text.empty() ? "" : " ", cell.row, cell.col);
    if (cells.size() <= most_listed) return text;
    return trn("{1} and {0} more", "{1} and {0} more",
               static_cast<std::int64_t>(cells.size() - most_listed), text);
}

std::string key_to(const Highlights& shown) {
    std::vector<std::string> parts;
    if (shown.badges.empty() && !shown.clues.empty())
        parts.push_back(tr("ringed: {}", list_cells(shown.clues)));
    for (const Badge& badge : shown.badges)
        parts.push_back(tr("{}: {}", badge.letter, list_cells({badge.cell})));
    if (!shown.area.empty()) parts.push_back(tr("shaded: {}", list_cells(shown.area)));
    if (!shown.framed.empty()) parts.push_back(tr("framed: {}", list_cells(shown.framed)));
    if (!shown.wrong_flags.empty())
        parts.push_back(tr("outlined: {}", list_cells(shown.wrong_flags)));
    if (shown.guess) parts.push_back(tr("starred: {}", list_cells({*shown.guess})));
    std::string key = parts.empty() ? "" : fmt::format("  ({})\n", fmt::join(parts, "; "));
    if (shown.layouts)
        for (const std::vector<Cell>& mines : shown.layouts->mines)
            key += fmt::format("  ({})\n",
                               mines.empty() ? tr("no mines") : tr("mines: {}", list_cells(mines)));
    return key;
}

Json line_as_json(const Remark& line) {
    const Highlights& shown = line.highlights;
    Json json{{"text", line.text},
              {"cells", cells_spoken_of(shown)},
              {"clues", shown.clues},
              {"safe", shown.safe},
              {"mined", shown.mines},
              {"supposed_safe", shown.supposed_safe},
              {"supposed_mined", shown.supposed_mines},
              {"groups", Json::array()},
              {"layouts", shown.layouts ? Json(shown.layouts->mines) : Json::array()}};
    for (const CellGroup& group : shown.groups)
        json["groups"].push_back(
            {{"cells", group.cells}, {"least", group.least}, {"most", group.most}});
    return json;
}

} // namespace

std::string hint_as_text(const Situation& situation, const Hint& hint) {
    const Position& position = situation.position;
    std::map<Cell, std::string> marks;
    const auto mark = [&](const std::vector<Cell>& cells, const char* sign) {
        for (const Cell cell : cells)
            marks[cell] = sign;
    };
    mark(situation.flags, " F ");

    std::string words;
    for (const Remark& step : hint.answer()) {
        const Highlights& shown = step.highlights;
        words += step.text + '\n' + key_to(shown);
        for (const Cell clue : shown.clues)
            marks[clue] = fmt::format("({})", position.number(clue));
        mark(shown.mines, " ✗ ");
        mark(shown.safe, " ✓ ");
        mark(shown.wrong_flags, "[F]");
        if (shown.guess) mark({*shown.guess}, " ★ ");
    }

    const Size whole = position.size();
    const Size part{std::min(whole.rows, 40), std::min(whole.cols, 36)};
    const Highlights& last = hint.steps.back().highlights;
    const Cell centre = hint.choice          ? hint.choice->cell
                        : last.clues.empty() ? Cell{}
                                             : last.clues[0];
    const Cell first{std::clamp(centre.row - part.rows / 2, 0, whole.rows - part.rows),
                     std::clamp(centre.col - part.cols / 2, 0, whole.cols - part.cols)};
    std::string text = draw_table(first, part, 3, [&](Cell cell) -> std::string {
        if (const auto found = marks.find(cell); found != marks.end()) return found->second;
        if (!position.is_open(cell)) return " # ";
        return position.number(cell) == 0 ? " . " : fmt::format(" {} ", position.number(cell));
    });
    if (part != whole)
        text += tr("Showing rows {} to {} and columns {} to {}.", first.row,
                   first.row + part.rows - 1, first.col, first.col + part.cols - 1) +
                '\n';
    return text + '\n' + words;
}

std::string odds_as_text(const Position& position, const Odds& odds) {
    return draw_table({}, position.size(), 5, [&](Cell cell) -> std::string {
        const double risk = odds.risk[cell];
        if (position.is_open(cell)) return fmt::format("{:>4} ", position.number(cell));
        // Translators: a cell of a table, at most four columns wide.
        if (risk == 0) return fmt::format("{:>4} ", trc("odds table", "safe"));
        // Translators: a cell of a table, at most four columns wide.
        if (risk == 1) return fmt::format("{:>4} ", trc("odds table", "mine"));
        return fmt::format("{:>3}% ", percent_label(risk));
    });
}

void write_odds(JsonWriter& json, const Position& position, const Odds& odds) {
    json.begin_array();
    for (int row = 0; row < position.size().rows; ++row) {
        json.begin_array();
        for (Cell cell{row, 0}; cell.col < position.size().cols; ++cell.col)
            position.is_open(cell) ? json.null() : json.value(odds.risk[cell]);
        json.end_array();
    }
    json.end_array();
}

Json hint_as_json(const Hint& hint) {
    std::string text;
    Json lines = Json::array();
    for (const Remark& step : hint.answer()) {
        add_sentence(text, step.text);
        lines.push_back(line_as_json(step));
    }
    Json json{{"technique", nullptr},
              {"text", text},
              {"clues", hint.steps.back().highlights.clues},
              {"cells", Json::array()},
              {"steps", Json::array()},
              {"lines", std::move(lines)}};
    if (!hint.explanation) return json;

    const Proof& proof = hint.explanation->proof;
    std::set<Cell> clues(proof.steps.back().clues.begin(), proof.steps.back().clues.end());
    for (const Deduction& step : proof.steps) {
        if (step.technique != Technique::Count) clues.insert(step.clues.begin(), step.clues.end());
        json["steps"].push_back({{"technique", name_of(step.technique)},
                                 {"clues", step.clues},
                                 {"safe", step.safe},
                                 {"mined", step.mines}});
    }
    json["technique"] = name_of(proof.technique);
    json["clues"] = clues;
    json["cells"] = proof.steps.back().safe;
    return json;
}

} // namespace trowel::cli
