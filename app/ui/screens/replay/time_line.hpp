#pragma once

#include "model/replay/replay_review.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

float time_line_height(const Gui& gui);

/// Dragging the track seeks, and a click on a mark above it stops before that move.
void draw_time_line(Gui& gui, model::Playback& playback, const model::ReplayReview& replay_review);

} // namespace trowel::ui
