// A review in words, for the command line and the window.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "coach/remark.hpp"
#include "coach/review.hpp"

namespace trowel {

/// Such as "Needless guess".
std::string_view title_of(Verdict verdict);

/// One or two sentences on a move, which need no picture.
std::string comment_on(Mode mode, const JudgedMove& move);

/// The proof or the odds behind a verdict, a step at a time. `before` is game_before() the move.
Result<std::vector<Remark>> reasons_for(const Game& before, const JudgedMove& move,
                                        const Control& control = {});

/// What the player did right and wrong, and what was left to chance.
std::string skill_line(Mode mode, const ReviewSummary& summary);
std::string luck_line(const ReviewSummary& summary);

} // namespace trowel
