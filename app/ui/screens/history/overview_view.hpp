#pragma once

#include "model/history_model.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// What was clicked. Either can be null.
struct OverviewChoice {
    const store::LevelSummary* level = nullptr;
    const store::PastGame* game = nullptr;
};

/// The sums of the best times, a row for each level, and today's games.
OverviewChoice draw_overview(Gui& gui, const store::Overview& overview,
                             const store::DailyStanding& daily);

} // namespace trowel::ui
