// Building a Recording from what a file says. Faults are Refusals.
#pragma once

#include <cstdint>
#include <vector>

#include "game/recording.hpp"

namespace trowel::formats {

/// Another program's game, still without its events.
Recording imported_game(Layout layout);
/// A layout to play, with no game on it.
Recording bare_board(Layout layout);

/// Appends, unless the log is at its limit.
void add_input(std::vector<Input>& inputs, const Input& input);
/// Takes note of a mode number of EVF and RMV, and refuses those that Trowel cannot replay.
void apply_mode_number(Recording& game, int mode);

int checked_cell_pixels(std::int64_t pixels);

} // namespace trowel::formats
