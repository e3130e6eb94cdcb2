// The state of a game in words: the window's title, the banner and the clock.
#pragma once

#include <string>

#include "play/round.hpp"

namespace trowel::play {

struct Announcement {
    std::string headline;
    std::string detail;
};

std::string window_title(const Round& round);
Announcement announce(const Round& round);

} // namespace trowel::play
