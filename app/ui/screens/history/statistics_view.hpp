#pragma once

#include "model/history_model.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// Totals, charts of progress and best times. Returns the game that was clicked, if any.
const store::PastGame* draw_statistics(Gui& gui, const model::HistoryPage& page);

} // namespace trowel::ui
