// Past games as a table. A click on a row chooses that game.
#pragma once

#include "play/ledger.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

/// Fills what is left of the screen. A click on a heading changes the query's order.
const store::PastGame* draw_game_table(Kit& kit, const store::Selection& games,
                                       play::LedgerQuery& query);

/// Numbered, and only as high as its rows.
const store::PastGame* draw_best_times(Kit& kit, const store::Selection& games);

} // namespace trowel::ui
