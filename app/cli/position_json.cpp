#include "cli/position_json.hpp"

#include <set>

#include "board/cells.hpp"

namespace trowel::cli {

Json odds_as_json(const Position& position, const Odds& odds) {
    Json rows = Json::array();
    for (const Cell cell : every_cell(position.size())) {
        if (cell.col == 0) rows.push_back(Json::array());
        rows.back().push_back(position.is_open(cell) ? Json() : Json(odds.risk[cell]));
    }
    return rows;
}

Json hint_as_json(const Hint& hint) {
    std::string text;
    for (const Remark& step : hint.answer())
        text += (text.empty() ? "" : " ") + step.text;
    Json json{{"technique", nullptr},
              {"text", text},
              {"clues", hint.steps.back().highlights.clues},
              {"cells", Json::array()},
              {"steps", Json::array()}};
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
