// Hints in words, with the cells that each sentence speaks of.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <trowel/rules.hpp>
#include <trowel/solver.hpp>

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

struct HintOptions {
    /// Whose words to use.
    Mode mode = Mode::Classic;
    /// The player's flags. A wrong one is pointed out first.
    std::vector<Cell> flags;
    /// Among equally simple hints, the one closest to this cell is given.
    Cell focus;
    Control control;
};

struct HintInWords {
    /// Each gives a little more away: what there is to find, where, which numbers matter, and then
    /// why. Each stands alone, highlights included. Never empty. The wording may change.
    std::vector<Remark> steps;
    /// How many of the steps only point the way.
    std::size_t nudges = 0;
    /// The cell to open, or to take a flag off.
    std::optional<Choice> choice;
};

/// Fails if it is cancelled, or if no layout fits the position.
[[nodiscard]] Result<HintInWords> hint_in_words(const Position& position,
                                                const HintOptions& options = {});

} // namespace trowel
