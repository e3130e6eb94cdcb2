// Breaks the solver's proof into steps that a person can follow.
#pragma once

#include <span>
#include <vector>

#include "coach/step.hpp"

namespace trowel {

/// What the reader has been taught.
struct Teaching {
    /// Tell a 1-2-1 or a 1-2-2-1 as a whole, and not as two 1-2s.
    bool long_patterns = true;
    /// Tell every chain by supposing, even where a sum of groups is shorter.
    bool by_supposing = false;
};

struct Reasoning {
    /// The last one decides the proof's cell. Never empty.
    std::vector<Step> steps;
    /// Where the last use of the proof's hardest technique begins, the numbers that it speaks of,
    /// and their pattern.
    std::size_t key_step = 0;
    std::vector<Cell> key_clues;
    std::optional<PatternMatch> key_pattern;
};

/// `known_mines` are those that the proof was given.
Reasoning reasoning_for(const Position& position, const Proof& proof,
                        std::span<const Cell> known_mines = {}, Teaching teaching = {});

} // namespace trowel
