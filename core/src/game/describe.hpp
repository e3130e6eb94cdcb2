// Times, dates and boards in words, the same on the command line and in the window.
#pragma once

#include <string>

#include "game/recording.hpp"

namespace trowel {

/// "49.25 s", or "19:44.57" from ten minutes on.
std::string describe(Millis time);
/// "1:05", or "1:05.042" when `exact`. Hours appear when needed.
std::string clock_text(Millis time, bool exact);

/// "2022-10-18T20:15:35Z".
std::string iso_date(Timestamp moment);
/// "2022-10-18".
std::string iso_day(Date day);
/// "Expert", or "8 × 11, 7 mines" in the game's own words. The count is left out if not given.
std::string describe_board(Mode mode, Size size, std::optional<int> mines);

} // namespace trowel
