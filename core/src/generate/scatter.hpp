// Ordinary boards: mines at uniformly random cells.
#pragma once

#include <vector>

#include <trowel/rules.hpp>

#include "board/random.hpp"

namespace trowel {

/// The rules' own number of mines, or one drawn for a dig. Every generator draws this first, so a
/// seed gives the same number before and after the first click.
int draw_mine_count(const Rules& rules, Random& random);

/// The cells that the rules keep free of mines around a first click.
std::vector<Cell> protected_cells(const Rules& rules, Cell start);

Layout scatter(Size size, int mines, Random& random);

/// Moves the mines in `clear` to random free cells outside it. A uniform layout stays uniform among
/// those that leave `clear` empty, and the other mines stay where an instructor saw them.
void move_mines_out(Layout& layout, const std::vector<Cell>& clear, Random& random);

} // namespace trowel
