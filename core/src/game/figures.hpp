// The numbers by which players compare games. docs/figures.md defines each.
#pragma once

#include <optional>

#include "game/recording.hpp"
#include "util/names.hpp"

namespace trowel {

/// The history stores these numbers: never renumber.
enum class Outcome : std::uint8_t { Won, Lost, Unfinished, Board };

template <>
inline constexpr auto names_of<Outcome> =
    std::to_array<std::string_view>({"won", "lost", "unfinished", "board"});

struct Figures {
    Outcome outcome = Outcome::Board;
    Millis time{};
    /// 3BV: the fewest left clicks that clear the board. Without a cascade, every safe cell.
    int bbbv = 0;
    int bbbv_solved = 0;
    int openings = 0;
    int islands = 0;
    Clicks clicks;
    /// A win in which no flag was ever placed.
    bool no_flag = false;

    /// These two are empty for a stored game until its replay has been read for them.
    std::optional<int> effective_clicks;
    std::optional<double> path;
    /// These cost more, and are empty until clicks::add_click_counts has found them.
    std::optional<int> zini;
    std::optional<int> human_zini;
    std::optional<int> fewest_clicks;

    /// Empty for a game that took no time.
    [[nodiscard]] std::optional<double> bbbv_per_second() const;
    /// Solved 3BV for each click, so 1 is par. Empty without a click.
    [[nodiscard]] std::optional<double> efficiency() const;

    friend bool operator==(const Figures&, const Figures&) = default;
};

/// Those that need no look at the board.
Figures running_figures(const TimedGame& timed);
/// Both cost a pass over the whole board.
Figures figures_of(const TimedGame& timed);
Figures figures_of(const Recording& recording);

} // namespace trowel
