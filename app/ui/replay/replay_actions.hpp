// What can be done with a replay: play on from it, retry its board, or save it.
#pragma once

#include "play/replay/playback.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

/// Two rows of buttons.
void draw_replay_actions(Shell& shell, play::Playback& playback);

} // namespace trowel::ui
