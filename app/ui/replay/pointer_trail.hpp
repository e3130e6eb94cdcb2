#pragma once

#include "play/replay/playback.hpp"
#include "ui/board/camera.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

/// The recorded pointer over the board, with its last second of path and clicks.
void draw_pointer_trail(const Kit& kit, const Camera& camera, const play::Playback& playback);

} // namespace trowel::ui
