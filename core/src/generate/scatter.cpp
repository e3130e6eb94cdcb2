#include "generate/scatter.hpp"

#include <algorithm>

#include "rules/limits.hpp"

namespace trowel {

int draw_mine_count(const Rules& rules, Random& random) {
    if (rules.mines) return *rules.mines;
    const Range allowed = mine_range(rules);
    return random.between(allowed.least, allowed.most);
}

std::vector<Cell> protected_cells(const Rules& rules, Cell start) {
    const FirstClick protection = first_click_protection(rules);
    std::vector<Cell> cells;
    if (protection != FirstClick::Any) cells.push_back(start);
    if (protection == FirstClick::Opening)
        for (const Cell near : rules.size.neighbours(start))
            cells.push_back(near);
    return cells;
}

// Floyd's sampling: one draw a mine, however full the board is.
Layout scatter(Size size, int mines, Random& random) {
    Layout layout(size);
    for (int last = size.cells() - mines; last < size.cells(); ++last) {
        const Cell drawn = size.cell(random.below(last + 1));
        layout.set_mine(layout.is_mine(drawn) ? size.cell(last) : drawn, true);
    }
    return layout;
}

void move_mines_out(Layout& layout, const std::vector<Cell>& clear, Random& random) {
    const Size size = layout.size();
    const auto taken = [&](Cell cell) {
        return layout.is_mine(cell) || std::ranges::find(clear, cell) != clear.end();
    };
    for (const Cell from : clear) {
        if (!layout.is_mine(from)) continue;
        Cell to = from;
        while (taken(to))
            to = size.cell(random.below(size.cells()));
        layout.set_mine(from, false);
        layout.set_mine(to, true);
    }
}

} // namespace trowel
