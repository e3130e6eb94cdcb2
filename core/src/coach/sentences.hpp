// The words for one step of a proof.
#pragma once

#include "coach/pattern.hpp"
#include "coach/remark.hpp"

namespace trowel {

struct StepToTell {
    const Position& position;
    const Deduction& step;
    const ProvedCells& before;
    /// The cells that the telling must decide. It may leave out the step's others.
    const std::set<Cell>& needed;
    const std::optional<PatternMatch>& pattern;
};

/// The text has yet to go through say().
Remark tell_step(const StepToTell& subject);

} // namespace trowel
