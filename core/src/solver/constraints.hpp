// A position together with what has been proved about it, kept up to date cell by cell.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/ring.hpp"

namespace trowel::solver {

enum class Knowledge : std::uint8_t { Border, Open, Unknown, Safe, Mine };

/// What one or two numbers decide: the cells of `mined` are mines and those of `cleared` safe.
struct PairDeduction {
    Clue mined;
    Clue cleared;
};

class Constraints {
public:
    Constraints() = default;
    explicit Constraints(const Position& position);

    [[nodiscard]] const Geometry& geometry() const { return geometry_; }
    [[nodiscard]] Knowledge mark(Spot spot) const { return squares_[spot].mark; }
    /// For a cell that is not open, `need` is minus the number of proved mines beside it.
    [[nodiscard]] Clue clue(Spot spot) const {
        return {spot, squares_[spot].unknown, squares_[spot].need};
    }
    /// Whether it is a number that touches an unknown cell.
    [[nodiscard]] bool is_clue(Spot spot) const {
        return mark(spot) == Knowledge::Open && squares_[spot].unknown != 0;
    }
    [[nodiscard]] RingSpots unknown_around(Spot spot) const {
        return geometry_.around(spot, squares_[spot].unknown);
    }
    /// Every number that touches an unknown cell, row by row.
    [[nodiscard]] std::vector<Clue> clues() const;
    [[nodiscard]] std::vector<Spot> unknown_spots() const;
    /// The same two lists, in memory that the caller reuses.
    void list_clues(std::vector<Clue>& clues) const;
    void list_unknown(std::vector<Spot>& spots) const;
    /// In steps of a Budget: what it takes to copy this object and list its clues.
    [[nodiscard]] std::int64_t copying_cost() const { return std::ssize(squares_) / 4; }
    [[nodiscard]] int unknown() const { return unknown_; }
    [[nodiscard]] int mines_left() const { return mines_left_; }
    /// The cells proved safe since forget_safe(), some of which may have been opened since.
    [[nodiscard]] std::span<const Spot> safe() const { return safe_; }
    /// A number that can no longer be satisfied.
    [[nodiscard]] std::optional<Spot> conflict() const { return conflict_; }

    /// Records that an unknown cell is a mine, or is safe.
    void decide(Spot spot, bool mine);
    void decide(Spot centre, Ring cells, bool mine);
    /// Records the number of an unknown or safe cell.
    void open(Spot spot, int number);
    void forget_safe() { safe_.clear(); }
    void report_conflict(Spot number) { conflict_ = number; }

    /// Applies all that single numbers decide. False on a conflict.
    bool deduce_counts();
    /// Applies all that single numbers and pairs decide. False on a conflict.
    bool deduce();
    /// Hands over the numbers that have changed since the last call, for a caller that makes its
    /// own deductions.
    std::vector<Spot> take_changed();
    /// Calls `found` with what this number decides together with each other one, until it returns
    /// false.
    template <class Found>
    void find_pairs(Spot spot, Found found) const;

    /// A cell that was decided or opened.
    struct Change {
        Spot spot = 0;
        Knowledge before = Knowledge::Unknown;
        std::int8_t number = Position::covered; ///< If it was opened.
    };
    /// From now on, records each change so that it can be taken back. The clues can then be listed
    /// only from a copy_without_journal(), since keeping them in order costs more on a larger
    /// board.
    void keep_journal() { keeps_journal_ = true; }
    [[nodiscard]] std::span<const Change> journal() const { return journal_; }
    /// Covers the last `numbers` opened, and forgets all that was decided since. Returns the cells
    /// that changed. Deductions must have been made before it, and are due again after it.
    std::vector<Spot> take_back(std::size_t numbers);
    /// Takes on the marks of constraints from which nothing is left to deduce.
    void copy_without_journal(const Constraints& other);

private:
    struct Square {
        Knowledge mark = Knowledge::Border;
        Ring unknown = 0;
        std::int8_t need = 0;
        bool changed : 1 = false;
        bool unpaired : 1 = false;
    };

    void settle(Spot spot, Knowledge mark);
    void unsettle(Spot spot);
    void note_change(Spot spot);

    Geometry geometry_;
    std::vector<Square> squares_;
    std::vector<Spot> numbers_;  // Sorted; holds at least those that touch an unknown cell.
    std::vector<Spot> changed_;  // Yet to be looked at alone.
    std::vector<Spot> unpaired_; // Yet to be compared with the numbers nearby.
    std::vector<Spot> safe_;
    std::vector<Change> journal_;
    bool keeps_journal_ = false;
    std::optional<Spot> conflict_;
    int unknown_ = 0;
    int mines_left_ = 0;
};

/// A place from which another number can share cells with this one.
struct Overlap {
    Cell away;
    Ring ours;   ///< The shared cells, as this number's neighbours.
    Ring theirs; ///< The same cells, as the other's.
    Ring us;     ///< This number's own place, if it is the other's neighbour.
};

inline constexpr auto overlaps = [] {
    std::array<Overlap, 24> all{};
    int count = 0;
    for (int row = -2; row <= 2; ++row)
        for (int col = -2; col <= 2; ++col)
            if (row != 0 || col != 0)
                all[count++] = {{row, col},
                                ring_touching({row, col}),
                                ring_touching({-row, -col}),
                                ring_towards({-row, -col})};
    return all;
}();

// If one number needs as many more mines than another as it has cells of its own, those cells are
// all mines, and the other's own cells are safe. Two numbers can decide nothing else.
template <class Found>
void Constraints::find_pairs(Spot spot, Found found) const {
    const Clue whole = clue(spot);
    for (const Overlap& overlap : overlaps) {
        if ((whole.cells & overlap.ours) == 0) continue;
        const Spot other = spot + geometry_.offset(overlap.away);
        if (mark(other) != Knowledge::Open) continue;
        Clue ours = whole;
        Clue theirs = clue(other);
        ours.cells &= static_cast<Ring>(~overlap.ours);
        theirs.cells &= static_cast<Ring>(~overlap.theirs);
        if ((ours.cells | theirs.cells) == 0) continue;
        if (ours.need - theirs.need == size_of(ours.cells)) {
            if (!found(PairDeduction{ours, theirs})) return;
        } else if (theirs.need - ours.need == size_of(theirs.cells)) {
            if (!found(PairDeduction{theirs, ours})) return;
        }
    }
}

} // namespace trowel::solver
