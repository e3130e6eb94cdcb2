// What can be done with a replay: play on from it, retry its board, or save it.
#pragma once

#include "model/replay/playback.hpp"
#include "ui/screens/screen.hpp"

namespace trowel::ui {

/// Two rows of buttons.
void draw_replay_actions(Gui& gui, model::Services& services, ScreenStack& screens,
                         model::Playback& playback);

} // namespace trowel::ui
