// What the coach says, together with the cells that it speaks of.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <trowel/board.hpp>

namespace trowel {

/// A letter on a clue, for sentences that must tell clues apart: "the 2 (B)".
struct Badge {
    Cell cell;
    char letter = 'A';

    friend bool operator==(const Badge&, const Badge&) = default;
};

/// Sentences name cells by the words in quotes, never by colour or coordinates.
struct Highlights {
    std::vector<Cell> area;        ///< "Shaded": where to look, or the cells that clues share.
    std::vector<Cell> clues;       ///< "Ringed".
    std::vector<Badge> badges;     ///< On some of the clues.
    std::vector<Cell> safe;        ///< "Ticked".
    std::vector<Cell> mines;       ///< "Crossed".
    std::vector<Cell> found_mines; ///< Flagged, or proved by an earlier step: a faint flag.
    std::vector<Cell> found_safe;  ///< Proved by an earlier step: a faint tick.
    std::vector<Cell> wrong_flags; ///< "Outlined".
    std::optional<Cell> guess;     ///< "Starred".
};

struct Remark {
    std::string text;
    Highlights highlights;
};

/// "33%". Only certainty is 0% or 100%: what would round to them is "under 1%" or "over 99%".
std::string percent(double chance);
/// The same where room is short: "33", "<1" or ">99".
std::string percent_label(double chance);

} // namespace trowel
