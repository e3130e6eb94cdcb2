// Counts the layouts that fit a position, and so finds the exact risk of every cell.
#pragma once

#include <memory>
#include <vector>

#include "solver/budget.hpp"
#include "solver/field.hpp"
#include "solver/tally.hpp"

namespace trowel::solver {

template <class Weight>
class Counter;

/// Remembers the components that it has seen, so a position that differs from an earlier one by a
/// move costs only what the move touched. Answers and the steps charged never depend on that.
class Census {
public:
    explicit Census(const Geometry& geometry);
    Census(const Census&) = delete;
    Census& operator=(const Census&) = delete;
    ~Census();

    /// Fills in all but the parts and shares. The result lasts until the next count.
    const Tally& count(const Question& question, Budget& budget);
    const Tally& count(const Field& field, Budget& budget);
    /// Adds the parts and shares to the last count, which must have found layouts.
    const Tally& weigh();
    /// Both steps.
    template <class Subject>
    const Tally& survey(const Subject& subject, Budget& budget) {
        return count(subject, budget).possible() ? weigh() : tally_;
    }
    /// The risk of an unknown cell in the last survey.
    [[nodiscard]] double risk_at(Spot spot) const;
    /// After an exact count with a total: the mines beside the clues in one layout that fits.
    [[nodiscard]] std::vector<Spot> likely_mines() const;

private:
    Geometry geometry_;
    std::unique_ptr<Counter<double>> narrow_;
    std::unique_ptr<Counter<Wide>> wide_;
    bool is_wide_ = false;
    std::vector<Clue> clues_;
    Tally tally_;
};

/// The unknown cells that no counted clue touches.
std::vector<Spot> sea_spots(const Tally& tally, const Field& field);

/// Records in the field every cell that the tally, which must be of that field, finds certain.
/// True if there was any.
bool decide_certain(const Tally& tally, Field& field);

} // namespace trowel::solver
