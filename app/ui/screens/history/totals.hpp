#pragma once

#include <span>
#include <string>

#include "ui/widgets/gui.hpp"

namespace trowel::ui {

struct Total {
    std::string label;
    std::string value;
    std::string note;
};

/// A row of cards, each with one figure in large type.
void draw_totals(Gui& gui, std::span<const Total> totals);

} // namespace trowel::ui
