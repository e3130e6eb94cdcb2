#pragma once

#include "play/replay/commentary.hpp"
#include "ui/kit/banner.hpp"

namespace trowel::ui {

/// The verdict on the selected move and the reason for it, or else how the game went.
Banner move_banner(const play::Playback& playback, const play::Commentary& commentary);

} // namespace trowel::ui
