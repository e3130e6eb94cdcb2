// Chooses the cell to open when none is safe.
#pragma once

#include <optional>

#include <trowel/solver.hpp>

#include "solver/endgame.hpp"
#include "solver/look_ahead.hpp"

namespace trowel::solver {

/// What a Strength stands for.
struct Style {
    /// Take an unavoidable 50/50 before anything else.
    bool toss_ups_first = true;
    /// How many cells to look two moves ahead from; with 1 it does not look ahead.
    std::size_t candidates = 1;
    /// How many of the best of those to look three moves ahead from.
    std::size_t finalists = 1;
    std::int64_t look_ahead_steps = 0;
    /// Play perfectly up to this many layouts, in the whole board or in an enclosed part of it.
    std::size_t endgame_layouts = 0;
    std::int64_t endgame_steps = 0;
};

Style style_of(Strength strength);

/// Keeps its working memory between guesses.
class Guesser {
public:
    Guesser(LayoutCounter& counter, const Style& style)
        : style_(style), look_ahead_(counter), sequel_(counter) {}

    /// There must be unknown cells and no safe ones. `counts` must be the counter's latest, with no
    /// cell certain. The budget is only for being cancelled.
    Choice choose(const Constraints& constraints, const LayoutCounts& counts, const Budget& budget);
    /// The chance of winning the game, if the last choice came from searching it to its end.
    [[nodiscard]] std::optional<double> win_chance() const { return win_chance_; }

private:
    std::optional<Spot> solve_enclosed_part(const Constraints& constraints,
                                            const LayoutCounts& counts, Budget& budget);
    std::optional<Spot> solve_board(const Constraints& constraints, const LayoutCounts& counts,
                                    Budget& budget);
    Spot look_ahead(Budget& budget);

    Style style_;
    LookAhead look_ahead_;
    LookAhead sequel_;
    LayoutLister lister_;
    Endgame endgame_;
    std::vector<Spot> sea_;
    std::optional<double> win_chance_;
};

} // namespace trowel::solver
