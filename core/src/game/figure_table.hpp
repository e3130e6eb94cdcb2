// Every figure that can be shown or exported, as one row each. docs/figures.md defines them.
#pragma once

#include <span>
#include <string>

#include "game/figures.hpp"

namespace trowel {

/// What a figure is worked out from.
struct FigureSource {
    const Figures& figures;
    Size size;
    int mines = 0;
};

struct FigureRow {
    enum class Unit : std::uint8_t { Count, Rate, Share, Pixels, Milliseconds };
    enum class Known : std::uint8_t {
        Live,       ///< It gives nothing away.
        AfterGame,  ///< It depends on where the mines are.
        FromBoard,  ///< The same, and a board without a game has it too.
        FromSearch, ///< The same, once clicks::add_click_counts has run.
    };

    /// Its name in JSON, CSV and the settings.
    std::string_view id;
    /// This and the meaning are English: pass them to tr().
    std::string_view label;
    std::string_view meaning;
    Unit unit;
    Known known;
    /// Not a finite number where the figure does not apply.
    double (*formula)(const FigureSource&);

    [[nodiscard]] std::optional<double> value(const FigureSource& source) const;
    /// Such as "2.57" or "86%". A dash where it does not apply.
    [[nodiscard]] std::string text(const FigureSource& source) const;
};

std::span<const FigureRow> figure_table();
/// Null if there is none.
const FigureRow* figure_named(std::string_view id);

} // namespace trowel
