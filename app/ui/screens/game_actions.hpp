// What several screens do with a game, through the platform.
#pragma once

#include "model/services.hpp"
#include "platform/platform.hpp"

namespace trowel::ui {

/// Asks for a name and a format, and writes the game.
void save_game_as(Platform& platform, model::Services& services, Recording game);
/// `code` is empty for a board that has none.
void copy_code(Platform& platform, model::Services& services, const std::string& code);
/// Does nothing while sound is off.
void play_move_sound(Platform& platform, const model::Services& services, const Move& move,
                     Mode mode);

} // namespace trowel::ui
