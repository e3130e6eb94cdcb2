// Past games as a table. A click on a row chooses that game.
#pragma once

#include "model/history_model.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// Fills what is left of the screen. A click on a heading changes the query's order.
const store::PastGame* draw_game_table(Gui& gui, const store::Selection& games,
                                       model::HistoryQuery& query);

/// Numbered, and only as high as its rows.
const store::PastGame* draw_best_times(Gui& gui, const store::Selection& games);

} // namespace trowel::ui
