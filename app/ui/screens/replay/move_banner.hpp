#pragma once

#include "model/replay/replay_review.hpp"
#include "ui/widgets/banner.hpp"

namespace trowel::ui {

/// The verdict on the selected move and the reason for it, or else how the game went.
Banner move_banner(const model::Playback& playback, const model::ReplayReview& replay_review);

} // namespace trowel::ui
