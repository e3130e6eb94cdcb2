// A corner of a game under way, as a picture.
#pragma once

#include <trowel/game.hpp>

#include "game/recording.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// The same board at every launch: opened in the middle, with the mines along the edge flagged.
Game game_to_picture(Mode mode, Size size, int mines, Seed seed);

/// As large as fits, in the middle of the box.
void draw_board_picture(Gui& gui, const Game& game, ImRect box);

/// The page of a calendar, for the daily board.
void draw_calendar(Gui& gui, Date date, ImRect box);

} // namespace trowel::ui
