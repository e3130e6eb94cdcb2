// What counting the layouts of a position finds out.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/ring.hpp"
#include "solver/wide.hpp"

namespace trowel::solver {

/// All that the rest of the board needs to know about a component.
struct Tally {
    int cells = 0;
    /// It has ways[i] layouts with least + i mines.
    int least = 0;
    std::vector<Wide> ways;

    [[nodiscard]] bool varies() const { return ways.size() > 1; }
};

/// What to count the layouts of. Any subset of a position's clues can be asked about.
struct CountQuery {
    std::span<const Clue> clues;
    /// The unknown cells, whether a clue touches them or not.
    int cells = 0;
    /// The mines among them; empty to leave the total out of it.
    std::optional<int> mines;
    /// Other components among the cells, counted earlier. They take part in the total, but get no
    /// shares.
    std::span<const Tally* const> others;

    /// These clues by themselves. No more than 8 cells touch each.
    static CountQuery about(std::span<const Clue> some) {
        return {some, 8 * static_cast<int>(some.size())};
    }
};

/// Cells that touch the same clues, and so have the same risk.
struct Share {
    Spot centre = 0;
    Ring cells = 0;
    /// Exactly 0 or 1 only if that is proved, never by rounding.
    double risk = 0;

    [[nodiscard]] bool certain() const { return risk == 0 || risk == 1; }
};

/// One component. Its mines number from `least` to `most` in the layouts that fit.
struct Part {
    std::span<const Clue> clues;
    int first_share = 0;
    int shares = 0;
    int least = 0;
    int most = 0;
};

struct LayoutCounts {
    /// Zero if nothing fits. The same for every query that leaves the total out.
    Wide layouts;
    std::vector<Part> parts;
    std::vector<Share> shares;
    /// How many unknown cells no counted clue touches. Together they are called the sea.
    int sea = 0;
    double sea_risk = 0;
    /// The clues of components too hard for the budget. Leaving clues out only admits more layouts,
    /// so whatever is certain without them is certain.
    std::vector<Clue> skipped;
    /// False if the query had no total, or it was too hard to apply.
    bool uses_total = false;
    /// The clues of a component that has no layout even by itself.
    std::span<const Clue> broken;

    [[nodiscard]] bool possible() const { return layouts != Wide(); }
    [[nodiscard]] bool exact() const { return uses_total && skipped.empty(); }
    [[nodiscard]] std::span<const Share> shares_of(const Part& part) const {
        return std::span(shares).subspan(part.first_share, part.shares);
    }
};

} // namespace trowel::solver
