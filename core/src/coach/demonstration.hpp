// "Watch it play": the moves that the solver would make next.
#pragma once

#include <string>
#include <vector>

#include <trowel/solver.hpp>

#include "coach/situation.hpp"

namespace trowel {

struct DemoMove {
    enum class Kind : std::uint8_t { Open, Flag, Unflag };

    Kind kind = Kind::Open;
    Cell cell;
    /// For Open: above 0 if it is a guess.
    double risk = 0;
};

/// Every certain move, in an order that is easy to follow from the focus; when no cell is safe, the
/// flags and then one guess. Play them in order, passing over a cell that an earlier move has
/// opened, and then ask again. Empty when only flagged mines are left.
Result<std::vector<DemoMove>> next_moves(const Situation& situation,
                                         Strength strength = Strength::Default,
                                         const Control& control = {});

/// Such as "No cell is certainly safe, so this is a guess. The risk is 12%."
std::string caption(Mode mode, const DemoMove& move);

} // namespace trowel
