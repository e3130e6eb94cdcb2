// A known layout being cleared by logic, as fast as can be. The generators own this and do not use
// the solver: a share code must keep its board however the solver changes.
//
// Knowing the answer makes the two simple techniques mere tests on bit masks. A number decides when
// its unknown neighbours are all alike. Two numbers decide when the cells that only one touches are
// all mines and those that only the other touches are all safe. Neither test looks at a cell that
// stays unknown, so such a cell can be changed later without spoiling any step already taken.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include <trowel/board.hpp>

namespace trowel {

class Playthrough {
public:
    /// A cell's place in arrays that have a margin, so that no step needs a bounds check.
    using Spot = int;
    /// A bit for each of a spot's 8 neighbours, row by row.
    using Around = std::uint8_t;

    /// A board without mines, on which nothing is known.
    explicit Playthrough(Size size);
    explicit Playthrough(const Layout& layout);

    [[nodiscard]] Size size() const { return size_; }
    [[nodiscard]] int spots() const { return static_cast<int>(squares_.size()); }
    [[nodiscard]] Spot spot(Cell cell) const { return (cell.row + 2) * stride_ + cell.col + 2; }
    [[nodiscard]] Cell cell(Spot spot) const { return {spot / stride_ - 2, spot % stride_ - 2}; }
    [[nodiscard]] Layout layout() const;

    [[nodiscard]] bool is_mine(Spot spot) const { return (squares_[spot].marks & mine) != 0; }
    [[nodiscard]] bool is_known(Spot spot) const { return (squares_[spot].marks & known) != 0; }
    [[nodiscard]] Around unknown_around(Spot spot) const { return squares_[spot].unknown; }
    /// The margin counts as mines, since it shows no numbers either.
    [[nodiscard]] Around mines_around(Spot spot) const { return squares_[spot].mines; }
    [[nodiscard]] Around numbers_around(Spot spot) const {
        return static_cast<Around>(~(unknown_around(spot) | mines_around(spot)));
    }
    [[nodiscard]] Spot neighbour(Spot spot, int bit) const { return spot + steps_[bit]; }
    /// Calls `visit(neighbour, the bit by which that neighbour sees this spot)`.
    template <class Visit>
    void for_each(Spot spot, unsigned around, Visit visit) const {
        for (; around != 0; around &= around - 1) {
            const int direction = std::countr_zero(around);
            visit(spot + steps_[direction], static_cast<Around>(0x80 >> direction));
        }
    }

    [[nodiscard]] int mines() const { return mines_; }
    [[nodiscard]] int unknown_mines() const { return mines_ - known_mines_; }
    [[nodiscard]] int unknown_safe() const {
        return size_.cells() - static_cast<int>(trail_.size()) - unknown_mines();
    }
    /// Every known spot, in the order of its proof.
    [[nodiscard]] std::span<const Spot> trail() const { return trail_; }
    /// Scans the whole board.
    [[nodiscard]] std::vector<Spot> unknown_spots() const;
    /// After deduce(): every number with an unknown neighbour, and some that have lost theirs.
    [[nodiscard]] std::span<const Spot> frontier() const { return frontier_; }
    [[nodiscard]] bool is_on_frontier(Spot spot) const {
        return (squares_[spot].marks & (known | mine)) == known && unknown_around(spot) != 0;
    }
    /// Removes frontier()[index], which must have left the frontier. The last takes its place.
    void drop_from_frontier(std::size_t index);

    /// Turns an unknown spot from safe to mine, or back.
    void flip(Spot spot);
    /// Makes an unknown spot known. If it is safe, its number shows.
    void prove(Spot spot);
    /// Forgets all but at most `kept` spots of the trail, and returns the forgotten ones. A step
    /// stands or falls whole, because changing one of its cells would spoil the proof of the rest.
    std::vector<Spot> rewind(std::size_t kept);
    /// Takes every step that Count allows and, only when there is none and `limit` permits, a step
    /// by Pair. Returns whether it took any by Pair.
    bool deduce(Technique limit);
    /// For a caller that never deduces, and so has no use for the list of what has changed.
    void forget_changes() { changed_.clear(); }
    /// Whether deduce() would take a step if this unknown spot were flipped.
    [[nodiscard]] bool flip_would_help(Spot spot, Technique limit);
    /// Whether this mine can change places with a neighbour without changing any other number. No
    /// logic can ever tell the two apart.
    [[nodiscard]] bool has_twin(Spot spot) const;

private:
    // The bits of Square::marks.
    static constexpr std::uint8_t mine = 1;
    static constexpr std::uint8_t known = 2;
    static constexpr std::uint8_t awaits_pair = 4;
    static constexpr std::uint8_t listed = 8;
    static constexpr std::uint8_t ends_step = 16;

    struct alignas(4) Square {
        Around unknown = 0;
        Around mines = 0xff;
        std::uint8_t marks = mine | known;
    };

    /// Cells within three steps of a number: a bit each, in 7 rows of 8.
    using Window = std::uint64_t;

    void toggle_mine(Spot spot);
    void learn(Spot spot);
    void end_step() { squares_[trail_.back()].marks |= ends_step; }
    void try_count(Spot number);
    [[nodiscard]] bool count_decides(Spot number) const;
    [[nodiscard]] Window decided_by_a_pair(Spot number) const;

    Size size_;
    int stride_;
    std::array<int, 8> steps_;
    std::vector<Square> squares_;
    std::vector<Spot> trail_;
    std::vector<Spot> changed_;
    std::vector<Spot> awaiting_pair_;
    std::vector<Spot> frontier_;
    int mines_ = 0;
    int known_mines_ = 0;
};

} // namespace trowel
