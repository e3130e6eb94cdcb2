// The daily board: one no-guess Intermediate board for each date, the same in every release.
#pragma once

#include <trowel/share_code.hpp>

#include "game/recording.hpp"

namespace trowel {

/// Consecutive dates have consecutive seeds.
Deal daily_deal(Date date);

/// The date whose board this is, which its share code tells. Empty for any other game.
std::optional<Date> daily_date(const Recording& game);

} // namespace trowel
