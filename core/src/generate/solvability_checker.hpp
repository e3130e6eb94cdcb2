// Judges a layout: can logic clear it, and what is the hardest technique that it needs?
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "generate/playthrough.hpp"

namespace trowel {

/// Adds Chain and Total to a Playthrough. A cell is proved when no other layout fits the numbers
/// with that cell flipped. The search for one starts from the true layout and changes only what the
/// flip forces, so its cost does not grow with the board.
class SolvabilityChecker {
public:
    explicit SolvabilityChecker(Playthrough& play) : play_(play) {}

    /// Plays on, always by the simplest technique that works and by none above `limit`. Returns the
    /// hardest that it used, or nothing if safe cells are left.
    std::optional<Technique> finish(Technique limit);

private:
    using Spot = Playthrough::Spot;
    using Around = Playthrough::Around;

    struct Note {
        /// For a number: the mines that the flips so far add around it, and the cells now fixed.
        std::int8_t excess = 0;
        Around fixed_around = 0;
        /// For an unknown cell.
        bool fixed = false;
        bool in_doubt = false;
        bool on_border = false;
    };

    /// The unknown cells that touch no number, which can make up a change in the total.
    struct Reserve {
        int mines = 0;
        int safe = 0;
    };

    bool prove_by_chain();
    bool prove_by_total();
    void list_border();
    bool is_certain(Spot spot);
    bool search_fails();
    bool find_other_layout();
    bool try_flipping_one_of(std::span<const Spot> spots, bool mines);
    void set_fixed(Spot spot, bool fixed);
    void push_flip(Spot spot);
    void pop_flip();

    Playthrough& play_;
    std::vector<Note> notes_;
    std::vector<Spot> border_;
    std::vector<Spot> flipped_;
    std::vector<Spot> fixed_;
    std::vector<Spot> disturbed_;
    /// Empty while the total is ignored.
    std::optional<Reserve> reserve_;
    int added_mines_ = 0;
    int steps_left_ = 0;
};

/// The hardest technique that clearing the layout from `start` needs, or nothing if it needs a
/// guess or a technique above `limit`.
std::optional<Technique> technique_needed(const Layout& layout, Cell start,
                                          Technique limit = Technique::Total);

} // namespace trowel
