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

/// Cells that hold from `least` to `most` mines between them.
struct CellGroup {
    std::vector<Cell> cells;
    int least = 0;
    int most = 0;
};

/// From a cell to the one that it has a consequence for.
struct Arrow {
    Cell from;
    Cell to;
};

/// Every way in which the mines can lie in some cells. All are equally likely.
struct Layouts {
    std::vector<Cell> cells;
    /// The mines of each layout, row by row.
    std::vector<std::vector<Cell>> mines;
    /// The cell whose mines are being counted. The layouts with a mine there come first.
    Cell counted;
};

/// Sentences name cells by the words in quotes, never by colour or coordinates.
struct Highlights {
    std::vector<Cell> area;           ///< "Shaded": where to look, or the group that is spoken of.
    std::vector<Cell> clues;          ///< "Ringed".
    std::vector<Badge> badges;        ///< On some of the clues.
    std::vector<Cell> framed;         ///< "Framed": what this step decides or supposes.
    std::vector<Cell> safe;           ///< Proved by this step: a ghost opening.
    std::vector<Cell> mines;          ///< Proved by this step: a ghost flag.
    std::vector<Cell> found_mines;    ///< Proved by an earlier step.
    std::vector<Cell> found_safe;     ///< Proved by an earlier step.
    std::vector<Cell> premises;       ///< Supposed without proof, the outermost first.
    std::vector<Cell> supposed_mines; ///< The premises and what would follow: a ghost mine.
    std::vector<Cell> supposed_safe;  ///< The same for cells that would be safe.
    std::vector<Arrow> arrows;
    std::optional<Cell> broken;    ///< The number that a supposition makes wrong.
    std::vector<CellGroup> groups; ///< "Groups". They share no cell.
    std::vector<Cell> wrong_flags; ///< "Outlined".
    std::optional<Cell> guess;     ///< "Starred".
    std::optional<Layouts> layouts;
};

/// One line of at most 30 words, and what the board shows meanwhile.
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
    /// Each gives a little more away: what there is to find, which numbers matter, and then why.
    /// Each stands alone, highlights included. Never empty. The wording may change.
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
