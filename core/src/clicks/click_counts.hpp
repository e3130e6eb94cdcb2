// The figures that take a search of the board.
#pragma once

#include "clicks/fewest_clicks.hpp"
#include "game/figures.hpp"

namespace trowel::clicks {

/// Both ZiNis. They, and the fewest clicks, apply only where empty areas open by themselves.
void add_zini(Figures& figures, const Recording& game);
/// The same and the fewest clicks, which it returns if the search found them.
std::vector<Intent> add_click_counts(Figures& figures, const Recording& game,
                                     const Control& control = {});

} // namespace trowel::clicks
