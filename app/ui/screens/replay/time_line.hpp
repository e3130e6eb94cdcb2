#pragma once

#include "ui/screens/replay/marks.hpp"

namespace trowel::ui {

float time_line_height(const Gui& gui);

/// Dragging the track seeks, and a click on a mark above it stops before that move.
void draw_time_line(Gui& gui, model::Playback& playback, std::span<const TimeMark> marks);

} // namespace trowel::ui
