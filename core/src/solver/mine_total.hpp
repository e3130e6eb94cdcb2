// The one thing that ties the components together: their mines, and those in the sea of cells that
// touch no number, must add up to the total.
#pragma once

#include <span>
#include <vector>

#include "solver/budget.hpp"
#include "solver/wide.hpp"

namespace trowel::solver {

/// Multiplies the components' counts up a balanced tree, then hands weights back down it. Weight is
/// double or Wide. Keeps its working memory between calls.
template <class Weight>
class MineTotal {
public:
    void clear();
    /// Adds a component that has ways[i] layouts with least + i mines.
    void add(int least, std::span<const Weight> ways);
    /// Counts the layouts of all components and the sea together. False if the budget ran out.
    bool combine(int sea, int mines, Budget& budget);
    [[nodiscard]] Weight layouts() const { return layouts_; }
    [[nodiscard]] double sea_risk() const { return sea_risk_; }

    /// After a combine() that found layouts, works out what completions() returns.
    void hand_down();
    /// The ways to fill the rest of the board when a component holds this many mines.
    [[nodiscard]] Weight completions(int component, int mines) const;
    /// A likely number of mines for each component, such that they fit together.
    [[nodiscard]] std::vector<int> likely_counts() const;

private:
    /// Some neighbouring components. The arrays hold its counts from `first` to `last` mines.
    struct Branch {
        int least = 0;
        int most = 0;
        int first = 0;
        int last = 0;
        int start = 0;
        int left = -1;
        int right = -1;

        [[nodiscard]] int at(int mines) const { return start + mines - first; }
    };

    void narrow(Branch& branch) const;
    bool join(int left, int right, Budget& budget);
    void weigh_sea();
    Wide choose(int cells, int mines);
    [[nodiscard]] bool is_gapless() const;
    [[nodiscard]] Wide balancing_odds() const;
    void trim(Branch& branch);
    void restore_trimmed();

    std::vector<Branch> branches_; // The components first, the root last.
    std::vector<Weight> ways_;
    std::vector<Weight> completions_;
    std::vector<Wide> factorials_;
    int components_ = 0;
    int sea_ = 0;
    int mines_ = 0;
    int least_ = 0; // In all components together.
    int most_ = 0;
    Wide odds_; // Zero unless negligible counts may be trimmed.
    bool trimmed_ = false;
    Weight layouts_{};
    double sea_risk_ = 0;
};

} // namespace trowel::solver
