// 50/50s, present and to come: places where two layouts could never be told apart.
#pragma once

#include <optional>
#include <vector>

#include "solver/layout_counter.hpp"
#include "solver/risk_map.hpp"

namespace trowel::solver {

/// Keeps its working memory between positions.
class TossUps {
public:
    explicit TossUps(LayoutCounter& counter) : counter_(counter) {}

    /// Finds the position's possible 50/50s. Both arguments must outlive the questions below.
    void find(const Constraints& constraints, const RiskMap& risk_map);
    /// A cell that is a mine only when it is half of a 50/50. That risk cannot be avoided, so
    /// opening it now costs nothing and may help.
    std::optional<Spot> unavoidable(Budget& budget);

    /// The share of layouts that 50/50s will lose, and that opening a cell has a bearing on.
    struct Stake {
        double member = 0;  ///< The cell is in the 50/50.
        double witness = 0; ///< The cell, if safe, would settle it.
    };
    Stake stake(Spot spot, Budget& budget);

private:
    /// Either the `heads` are mines and the `tails` safe, or the other way round. Only the
    /// `witnesses` would see a difference, so if they are all mines, it is a 50/50.
    struct TossUp {
        Few heads;
        Few tails;
        Few witnesses;
        double chance = -1; ///< Of heads with every witness a mine; negative until counted.
    };

    void consider(const Few& heads, const Few& tails);
    void follow_links(Spot start);
    double chance_of(TossUp& toss_up, Budget& budget);

    LayoutCounter& counter_;
    const Constraints* constraints_ = nullptr;
    const RiskMap* risk_map_ = nullptr;
    Constraints trial_;
    std::vector<TossUp> found_;
    std::vector<int> balance_; // By spot: heads beside it, less tails. Zero between uses.
};

} // namespace trowel::solver
