// The state of a game in words: the window's title, the banner and the clock.
#pragma once

#include <string>

#include "model/game/game_controller.hpp"

namespace trowel::model {

struct Announcement {
    std::string headline;
    std::string detail;
};

std::string window_title(const GameController& controller);
Announcement announce(const GameController& controller);

} // namespace trowel::model
