#pragma once

#include "model/replay/replay_review.hpp"
#include "ui/widgets/banner.hpp"

namespace trowel::ui {

/// Such as "Replay: won in 41.20 s".
std::string replay_heading(const Figures& figures);

/// The verdict on the selected move and the reason for it, or else how to see one.
Banner move_banner(const model::Playback& playback, const model::ReplayReview& replay_review);

} // namespace trowel::ui
