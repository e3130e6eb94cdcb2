// What several formats have in common: layouts, events, modes and dates. Faults are Refusals.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "formats/bytes.hpp"
#include "game/recording.hpp"

namespace trowel::formats {

Size checked_size(std::int64_t rows, std::int64_t cols);
int checked_cell_pixels(std::int64_t pixels);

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

/// Another program's game, still without its events.
Recording imported_game(Layout layout);
/// A layout to play, with no game on it.
Recording bare_board(Layout layout);

/// Appends, unless the log is at its limit.
void add_input(std::vector<Input>& inputs, const Input& input);
/// Takes note of a mode number of EVF and RMV, and refuses those that Trowel cannot replay.
void apply_mode_number(Recording& game, int mode);

/// For files that give the player's local time without a zone, which is then taken as UTC.
std::optional<Timestamp> civil_time(int year, int month, int day, int hour, int minute, int second);
/// Empty unless it falls between 1970 and 9999.
std::optional<Timestamp> unix_time(std::uint64_t milliseconds);
/// Reads day.month.year.hour:minute:second, or the same with the year first, and ignores the rest.
std::optional<Timestamp> written_time(std::string_view text);

} // namespace trowel::formats
