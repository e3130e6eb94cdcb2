// Hints in steps: each press of the key gives a little more away.
#pragma once

#include <optional>
#include <vector>

#include "coach/explain.hpp"
#include "coach/situation.hpp"

namespace trowel {

enum class HintKind : std::uint8_t {
    SafeCell,
    WrongFlag,
    Guess,    ///< Nothing could be proved safe.
    Finished, ///< Only mines are left.
};

struct Hint {
    HintKind kind = HintKind::Finished;
    /// One for each press: what there is to find, where, which numbers matter, and then why. Each
    /// stands alone, highlights included. Never empty.
    std::vector<Remark> steps;
    /// The cell to open, or to take a flag off.
    std::optional<Choice> choice;
    /// Why that cell is safe. Its steps are the last of the hint's.
    std::optional<Explanation> explanation;
    /// False if the solver ran out of budget, so that a safe cell may have been missed.
    bool exact = true;
    /// How many of the steps only point the way.
    std::size_t nudges = 0;

    /// The steps that give the answer.
    [[nodiscard]] std::span<const Remark> answer() const {
        return std::span(steps).subspan(nudges);
    }
};

/// Takes up to a few tenths of a second on the largest boards, so call it off the drawing thread.
Result<Hint> hint_for(const Situation& situation, const Control& control = {},
                      Strength strength = Strength::Default, std::int64_t budget = default_budget);

} // namespace trowel
