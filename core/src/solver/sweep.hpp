// The order in which to go through a component. Counting is exponential in the number of clues
// that are half-decided at once, so the order keeps that number low.
#pragma once

#include <span>
#include <vector>

#include "solver/ring.hpp"

namespace trowel::solver {

/// Cells that touch the very same clues, so that only how many of them are mines matters.
struct Group {
    Spot centre = 0;
    Ring cells = 0;
    Few clues; ///< Indices into the component.
};

/// Keeps its working memory between calls.
class SweepPlanner {
public:
    /// The component's groups, in a good order. The result lasts until the next call.
    std::span<const Group> plan(const Geometry& geometry, std::span<const Clue> clues);

private:
    struct ClueState {
        int groups_left = 0;
        int cells_left = 0;
        int touched = 0; // Scratch for growth().
        bool begun = false;
    };

    void find_groups(const Geometry& geometry);
    [[nodiscard]] Few owners_of(const Geometry& geometry, Spot spot, int first) const;
    double sweep_from(int first_clue);
    void take(int group);
    int growth(int clue);
    [[nodiscard]] double states() const;

    std::span<const Clue> clues_;
    std::vector<int> clue_at_; // By spot: 1 + the clue there, or 0.
    std::vector<Group> groups_;
    std::vector<Few> groups_of_;
    std::vector<ClueState> clue_states_;
    std::vector<std::uint8_t> taken_;
    std::vector<int> half_decided_;
    std::vector<int> order_;
    std::vector<Group> best_;
};

/// The most clues that can be half-decided at once.
inline constexpr int max_width = 32;

} // namespace trowel::solver
