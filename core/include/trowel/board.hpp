// The board: its cells, where the mines lie (Layout), and what the player sees (Position).
#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <span>
#include <vector>

namespace trowel {

/// The most rows or columns that a board can have.
inline constexpr int max_side = 1000;

/// A place on the board, counted from 0 at the top left.
struct Cell {
    int row = 0;
    int col = 0;

    friend constexpr auto operator<=>(Cell, Cell) = default;
};

/// The up to 8 cells that touch a cell, row by row.
class Neighbours {
public:
    [[nodiscard]] constexpr const Cell* begin() const { return cells_.data(); }
    [[nodiscard]] constexpr const Cell* end() const { return cells_.data() + count_; }
    [[nodiscard]] constexpr int size() const { return count_; }

private:
    friend struct Size;
    constexpr void add(Cell cell) { cells_[count_++] = cell; }

    std::array<Cell, 8> cells_;
    int count_ = 0;
};

struct Size {
    int rows = 0;
    int cols = 0;

    [[nodiscard]] constexpr int cells() const { return rows * cols; }
    [[nodiscard]] constexpr bool contains(Cell cell) const {
        return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
    }
    /// Cells are numbered row by row.
    [[nodiscard]] constexpr int index(Cell cell) const { return cell.row * cols + cell.col; }
    [[nodiscard]] constexpr Cell cell(int index) const { return {index / cols, index % cols}; }

    [[nodiscard]] constexpr Neighbours neighbours(Cell centre) const {
        Neighbours around;
        for (int row = centre.row - 1; row <= centre.row + 1; ++row)
            for (int col = centre.col - 1; col <= centre.col + 1; ++col)
                if (const Cell next{row, col}; next != centre && contains(next)) around.add(next);
        return around;
    }

    friend constexpr bool operator==(Size, Size) = default;
};

/// One value for each cell of a board. A cell passed in must be on the board.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Size size, T value = {}) : size_(size), values_(size.cells(), value) {}

    [[nodiscard]] Size size() const { return size_; }
    T& operator[](Cell cell) { return values_[size_.index(cell)]; }
    const T& operator[](Cell cell) const { return values_[size_.index(cell)]; }
    /// Every value, in the order of Size::index.
    [[nodiscard]] std::span<T> values() { return values_; }
    [[nodiscard]] std::span<const T> values() const { return values_; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<T> values_;
};

/// Where the mines lie. A cell passed in must be on the board.
class Layout {
public:
    Layout() = default;
    explicit Layout(Size size, std::span<const Cell> mines = {});

    [[nodiscard]] Size size() const { return cells_.size(); }
    [[nodiscard]] int mines() const { return mines_; }
    [[nodiscard]] bool is_mine(Cell cell) const { return (cells_[cell] & mine_bit) != 0; }
    /// How many of the cell's neighbours are mines.
    [[nodiscard]] int number(Cell cell) const { return cells_[cell] & (mine_bit - 1); }
    /// Every mine, row by row.
    [[nodiscard]] std::vector<Cell> mine_cells() const;

    void set_mine(Cell cell, bool mine);

    friend bool operator==(const Layout&, const Layout&) = default;

private:
    static constexpr std::uint8_t mine_bit = 16;

    Grid<std::uint8_t> cells_;
    int mines_ = 0;
};

/// What the player knows: the open numbers and the mine total. It has no way to a Layout, and it
/// holds no flags, because a flag is an opinion. A cell passed in must be on the board.
class Position {
public:
    /// Stands for a covered cell in numbers().
    static constexpr std::int8_t covered = -1;

    Position() = default;
    Position(Size size, int mines) : numbers_(size, covered), mines_(mines) {}

    [[nodiscard]] Size size() const { return numbers_.size(); }
    /// The mines on the whole board, flagged or not.
    [[nodiscard]] int mines() const { return mines_; }
    [[nodiscard]] bool is_open(Cell cell) const { return numbers_[cell] != covered; }
    [[nodiscard]] int number(Cell cell) const { return numbers_[cell]; }
    /// Every cell's number, in the order of Size::index.
    [[nodiscard]] std::span<const std::int8_t> numbers() const { return numbers_.values(); }

    /// The number must be from 0 to 8.
    void open(Cell cell, int number) { numbers_[cell] = static_cast<std::int8_t>(number); }
    void cover(Cell cell) { numbers_[cell] = covered; }
    void set_mines(int mines) { mines_ = mines; }

    friend bool operator==(const Position&, const Position&) = default;

private:
    Grid<std::int8_t> numbers_;
    int mines_ = 0;
};

/// Chooses a board. A seed gives the same board on every system.
enum class Seed : std::uint64_t {};

/// The ways to prove a cell, simplest first.
enum class Technique : std::uint8_t {
    Count, ///< One number decides.
    Pair,  ///< Two overlapping numbers decide.
    Chain, ///< Three or more numbers decide.
    Total, ///< The number of mines left is needed.
};

} // namespace trowel
