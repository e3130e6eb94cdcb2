#pragma once

#include "play/replay/commentary.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

float time_line_height(const Kit& kit);

/// Dragging the track seeks, and a click on a mark above it stops before that move.
void draw_time_line(Kit& kit, play::Playback& playback, const play::Commentary& commentary);

} // namespace trowel::ui
