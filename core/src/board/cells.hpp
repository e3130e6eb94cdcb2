// Walking over a board: `for (const Cell cell : every_cell(size))`.
#pragma once

#include <algorithm>
#include <cstdlib>

#include <trowel/board.hpp>

namespace trowel {

struct CellRange {
    struct Iterator {
        Cell cell;
        int cols = 0;

        constexpr Cell operator*() const { return cell; }
        constexpr Iterator& operator++() {
            if (++cell.col == cols) cell = {cell.row + 1, 0};
            return *this;
        }
        friend constexpr bool operator==(const Iterator&, const Iterator&) = default;
    };

    Size size;

    [[nodiscard]] constexpr Iterator begin() const { return {{0, 0}, size.cols}; }
    [[nodiscard]] constexpr Iterator end() const {
        return {{size.cols > 0 ? size.rows : 0, 0}, size.cols};
    }
};

constexpr CellRange every_cell(Size size) {
    return {size};
}

/// King's moves from one cell to the other: 1 for neighbours.
inline int distance(Cell from, Cell to) {
    return std::max(std::abs(from.row - to.row), std::abs(from.col - to.col));
}

/// Row by row.
template <class Test>
std::vector<Cell> cells_where(Size size, const Test& test) {
    std::vector<Cell> cells;
    for (const Cell cell : every_cell(size))
        if (test(cell)) cells.push_back(cell);
    return cells;
}

} // namespace trowel
