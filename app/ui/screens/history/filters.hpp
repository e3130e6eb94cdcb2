#pragma once

#include "model/history_model.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// A row of lists that shows the page's filter, and writes the player's choices to `filter`.
void draw_filters(Gui& gui, const model::HistoryPage& page, store::Filter& filter);

} // namespace trowel::ui
