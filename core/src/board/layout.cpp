#include <trowel/board.hpp>

namespace trowel {

Layout::Layout(Size size, std::span<const Cell> mines) : cells_(size) {
    for (const Cell cell : mines)
        set_mine(cell, true);
}

std::vector<Cell> Layout::mine_cells() const {
    std::vector<Cell> cells;
    cells.reserve(mines_);
    for (int row = 0; row < size().rows; ++row)
        for (int col = 0; col < size().cols; ++col)
            if (is_mine({row, col})) cells.push_back({row, col});
    return cells;
}

void Layout::set_mine(Cell cell, bool mine) {
    if (is_mine(cell) == mine) return;
    const int step = mine ? 1 : -1;
    mines_ += step;
    cells_[cell] ^= mine_bit;
    for (const Cell near : size().neighbours(cell))
        cells_[near] = static_cast<std::uint8_t>(cells_[near] + step);
}

} // namespace trowel
