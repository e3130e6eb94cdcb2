#pragma once

#include <string_view>

#include "store/history/statistics.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

struct ProgressChart {
    const char* title;
    const store::Series& series;
    /// How to write a value, for fmt.
    std::string_view format;
    /// What the series counts.
    std::string_view one;
    std::string_view many;
    /// From 0 to 100, and without dots: one game is only ever all or nothing.
    bool percentages = false;
};

/// A card with a dot for each point of the series, and a line for its trend.
void draw_progress_chart(Gui& gui, const ProgressChart& chart, ImVec2 size);

} // namespace trowel::ui
