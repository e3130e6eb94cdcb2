// The solver's geometry. The board gets a border, so a cell is one index (a Spot), its neighbours
// lie at fixed offsets, and any set of them is one byte (a Ring).
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>

#include <trowel/board.hpp>

namespace trowel::solver {

using Spot = int;
/// Bit d stands for the neighbour in direction d. Direction 7 - d is the opposite one.
using Ring = std::uint8_t;

inline constexpr Ring full_ring = 0xff;
inline constexpr std::array<Cell, 8> directions{
    {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}}};

/// A table, because a portable build has no instruction that counts bits.
inline constexpr auto ring_sizes = [] {
    std::array<std::uint8_t, 256> sizes{};
    for (unsigned ring = 0; ring < sizes.size(); ++ring)
        sizes[ring] = static_cast<std::uint8_t>(std::popcount(ring));
    return sizes;
}();

constexpr int size_of(Ring ring) {
    return ring_sizes[ring];
}

/// The neighbours of a cell that also touch the cell `away` from it.
constexpr Ring ring_touching(Cell away) {
    Ring ring = 0;
    for (int d = 0; d < 8; ++d) {
        const Cell gap{directions[d].row - away.row, directions[d].col - away.col};
        if (gap != Cell{} && gap.row * gap.row <= 1 && gap.col * gap.col <= 1)
            ring |= static_cast<Ring>(1 << d);
    }
    return ring;
}

/// The neighbour that lies `away` from a cell; empty if that is no neighbour.
constexpr Ring ring_towards(Cell away) {
    return static_cast<Ring>(1 << (std::ranges::find(directions, away) - directions.begin()));
}

/// The spots of a ring, for a range-based loop.
struct RingSpots {
    const int* offsets;
    Spot centre;
    unsigned left;

    [[nodiscard]] RingSpots begin() const { return *this; }
    [[nodiscard]] static std::nullptr_t end() { return nullptr; }
    Spot operator*() const { return centre + offsets[std::countr_zero(left)]; }
    void operator++() { left &= left - 1; }
    bool operator==(std::nullptr_t) const { return left == 0; }
};

class Geometry {
public:
    Geometry() = default;
    explicit Geometry(Size size) : size_(size), stride_(size.cols + 2) {
        for (int d = 0; d < 8; ++d)
            offsets_[d] = offset(directions[d]);
    }

    [[nodiscard]] Size size() const { return size_; }
    /// With the border, on which everything up to two steps from a cell can be read.
    [[nodiscard]] int spots() const { return (size_.rows + 4) * stride_ + 2; }
    [[nodiscard]] Spot spot(Cell cell) const { return (cell.row + 2) * stride_ + cell.col + 2; }
    [[nodiscard]] Cell cell(Spot at) const { return {(at - 2) / stride_ - 2, (at - 2) % stride_}; }
    [[nodiscard]] int offset(Cell away) const { return away.row * stride_ + away.col; }
    [[nodiscard]] Spot step(Spot from, int direction) const { return from + offsets_[direction]; }
    [[nodiscard]] RingSpots around(Spot centre, Ring ring = full_ring) const {
        return {offsets_.data(), centre, ring};
    }
    /// The square of the straight distance.
    [[nodiscard]] int remoteness(Spot from, Spot to) const {
        const Cell a = cell(from);
        const Cell b = cell(to);
        return (a.row - b.row) * (a.row - b.row) + (a.col - b.col) * (a.col - b.col);
    }

private:
    Size size_;
    int stride_ = 0;
    std::array<int, 8> offsets_{};
};

/// A list of at most 8 things, as many as a cell has neighbours.
struct Few {
    std::array<int, 8> items{};
    int count = 0;

    void add(int item) {
        assert(!full());
        items[count++] = item;
    }
    [[nodiscard]] const int* begin() const { return items.data(); }
    [[nodiscard]] const int* end() const { return items.data() + count; }
    [[nodiscard]] bool full() const { return count == std::ssize(items); }
    [[nodiscard]] bool contains(int item) const { return std::find(begin(), end(), item) != end(); }
    friend bool operator==(const Few&, const Few&) = default;
};

/// What an open number still says: `need` of these neighbours are mines.
struct Clue {
    Spot spot = 0;
    Ring cells = 0;
    std::int16_t need = 0;

    friend bool operator==(const Clue&, const Clue&) = default;
};

} // namespace trowel::solver
