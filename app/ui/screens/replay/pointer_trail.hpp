#pragma once

#include "model/replay/playback.hpp"
#include "ui/board/camera.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// The recorded pointer over the board, with its last second of path and clicks.
void draw_pointer_trail(const Gui& gui, const Camera& camera, const model::Playback& playback);

} // namespace trowel::ui
