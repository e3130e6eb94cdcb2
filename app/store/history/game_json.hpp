// The fields that `info` and an exported history share.
#pragma once

#include <string>

#include <nlohmann/json.hpp>

#include "game/figure_table.hpp"

namespace trowel::store {

/// A figure that does not apply is null: all of them for a position, which has no layout.
inline nlohmann::ordered_json game_json(Size size, int mines, const std::optional<Figures>& known,
                                        const std::string& player) {
    using Json = nlohmann::ordered_json;
    const Figures figures = known.value_or(Figures{});
    const auto of_board = [&](int value) { return known ? Json(value) : Json(); };
    const auto of_play = [&](std::int64_t value) {
        return figures.outcome == Outcome::Board ? Json() : Json(value);
    };
    return {{"rows", size.rows},
            {"cols", size.cols},
            {"mines", mines},
            {"result", name_of(figures.outcome)},
            {"time_ms", of_play(figures.time.count())},
            {"bbbv", of_board(figures.bbbv)},
            {"bbbv_solved", of_play(figures.bbbv_solved)},
            {"openings", of_board(figures.openings)},
            {"islands", of_board(figures.islands)},
            {"left", of_play(figures.clicks.left)},
            {"right", of_play(figures.clicks.right)},
            {"double", of_play(figures.clicks.chords)},
            {"player", player}};
}

/// Adds the rows of the table of figures that `fields` lacks and that are `wanted`.
inline void add_figure_fields(nlohmann::ordered_json& fields, const FigureSource& source,
                              const std::function<bool(const FigureRow&)>& wanted) {
    for (const FigureRow& row : figure_table()) {
        if (fields.contains(row.id) || !wanted(row)) continue;
        auto& field = fields[std::string(row.id)];
        const bool whole =
            row.unit == FigureRow::Unit::Count || row.unit == FigureRow::Unit::Milliseconds;
        if (const auto value = row.value(source); value && whole)
            field = std::llround(*value);
        else if (value)
            field = *value;
    }
}

/// Null unless the game was won.
inline nlohmann::ordered_json no_flag_json(const Figures& figures) {
    if (figures.outcome != Outcome::Won) return nullptr;
    return figures.no_flag;
}

} // namespace trowel::store
