// Past games and levels as tables. Each function returns the row that was clicked, or null.
#pragma once

#include "model/history_model.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

struct GameClick {
    const store::PastGame* game = nullptr;
    /// On the cross at the end of its row.
    bool deletes = false;
};

/// Fills what is left of the screen, but for a row of buttons. A click on a heading changes the
/// query's order.
GameClick draw_game_table(Gui& gui, const store::Selection& games, model::HistoryQuery& query);

/// Chooses the table's last column of figures.
void draw_figure_choice(Gui& gui, model::HistoryQuery& query);

// These are only as high as their rows.
const store::PastGame* draw_best_times(Gui& gui, const store::Selection& games);
const store::PastGame* draw_todays_games(Gui& gui, const store::Selection& games);
const store::LevelSummary* draw_level_table(Gui& gui, std::span<const store::LevelSummary> levels);

} // namespace trowel::ui
