// Figures as a list of names and values, each with its meaning as a tooltip.
#pragma once

#include "game/figure_table.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

/// Takes the next line of the panel.
void draw_figure_row(Gui& gui, const FigureRow& row, const std::string& value);

} // namespace trowel::ui
