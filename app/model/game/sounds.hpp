// The game's sounds, worked out from a few notes each.
#pragma once

#include <cstdint>
#include <vector>

#include "game/timed_game.hpp"

namespace trowel::model {

inline constexpr int samples_a_second = 44'100;

/// Mono, and under a second long. A dig scrapes and knocks where the other games ring.
std::vector<std::int16_t> sound_of(const Move& move, Mode mode);

} // namespace trowel::model
