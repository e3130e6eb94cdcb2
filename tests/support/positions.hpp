// Positions for testing the solver, and the slow, obvious way to answer questions about them.
#pragma once

#include <optional>
#include <vector>

#include <trowel/board.hpp>

#include "board/random.hpp"

namespace trowel::test {

/// Each safe cell of a random layout is open with this chance in 100.
Position scattered_position(Size size, int mines, int percent_open, Random& random);

/// A game in which every cell that single numbers and pairs prove safe has been opened, starting
/// from `openings` random blank cells.
Position stalled_position(Size size, int mines, int openings, Random& random);

bool fits(const Layout& layout, const Position& position);

/// Every layout that fits, found by trying them all.
std::vector<Layout> all_layouts(const Position& position);

/// The share of these layouts that have a mine in the cell.
double share_mined(const std::vector<Layout>& layouts, Cell cell);

} // namespace trowel::test
