// Rows of cells, as a spreadsheet saves or copies them.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace trowel::formats {

using TableRow = std::vector<std::string>;

/// Cells are separated by tabs, semicolons, bars or commas, whichever most lines have, and may be
/// quoted. They come back single-spaced. Empty rows, and empty cells that end a row, are left out.
/// Throws a Refusal if a quote is never closed.
std::vector<TableRow> read_table(std::string_view text);

} // namespace trowel::formats
