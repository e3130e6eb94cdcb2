// The ways that files give a layout. Faults are Refusals.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include <trowel/board.hpp>

#include "formats/bytes.hpp"

namespace trowel::formats {

Size checked_size(std::int64_t rows, std::int64_t cols);

/// Refuses a layout that has another number of mines than its file states.
void check_mine_count(const Layout& layout, int stated);

/// How a list gives each mine, in two bytes.
struct MineSpelling {
    bool row_first = false;
    int base = 0;
};

Layout read_mine_list(ByteReader& in, Size size, int mines, MineSpelling spelling = {});

/// One bit a cell, row by row, the high bit first.
std::size_t bitmap_bytes(Size size);
Layout layout_from_bitmap(std::string_view bitmap, Size size);
std::string bitmap_of(const Layout& layout);

} // namespace trowel::formats
