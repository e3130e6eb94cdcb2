// The figures that take a search of the board.
#pragma once

#include "clicks/fewest_clicks.hpp"
#include "game/figures.hpp"

namespace trowel::clicks {

/// Adds both ZiNis and the fewest clicks, and returns those clicks if the search found them. They
/// apply only where empty areas open by themselves.
std::vector<Intent> add_click_counts(Figures& figures, const Recording& game, Limits limits = {},
                                     const Control& control = {});

} // namespace trowel::clicks
