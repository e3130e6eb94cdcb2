// What the banner says about the game itself, before any help is added.
#pragma once

#include "ui/kit/banner.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

Banner game_banner(Shell& shell);

/// For the game that has just ended.
void review_game(Shell& shell);
void retry_board(Shell& shell);

} // namespace trowel::ui
