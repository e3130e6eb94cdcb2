// Dealing boards.
#pragma once

#include <optional>

#include <trowel/board.hpp>
#include <trowel/result.hpp>
#include <trowel/rules.hpp>

namespace trowel {

/// The layout that these rules and this seed give when the first click is `start`. Without a
/// start no cell is kept clear, and a no-guess board is refused.
///
/// A no-guess board can be cleared by logic alone from `start`. At the usual sizes every such board
/// is equally likely. The search has a budget in steps; past it, or when `control` stops it, it
/// fails with the reason and never returns an ordinary board instead.
[[nodiscard]] Result<Layout> generate(const Rules& rules, Seed seed, std::optional<Cell> start,
                                      const Control& control = {});

} // namespace trowel
