#include "board/cells.hpp"

namespace trowel {

Layout::Layout(Size size, std::span<const Cell> mines) : cells_(size) {
    for (const Cell cell : mines)
        set_mine(cell, true);
}

std::vector<Cell> Layout::mine_cells() const {
    return cells_where(size(), [&](Cell cell) { return is_mine(cell); });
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
