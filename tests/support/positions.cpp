#include "support/positions.hpp"

#include <algorithm>

#include "board/cells.hpp"
#include "generate/scatter.hpp"
#include "solver/constraints.hpp"

namespace trowel::test {

Position scattered_position(Size size, int mines, int percent_open, Random& random) {
    const Layout layout = scatter(size, mines, random);
    Position position(size, mines);
    for (const Cell cell : every_cell(size))
        if (!layout.is_mine(cell) && random.below(100) < percent_open)
            position.open(cell, layout.number(cell));
    return position;
}

Position stalled_position(Size size, int mines, int openings, Random& random) {
    const Layout layout = scatter(size, mines, random);
    Position position(size, mines);
    const auto open = [&](Cell cell) { position.open(cell, layout.number(cell)); };
    for (int tries = 0; openings > 0 && tries < size.cells(); ++tries) {
        const Cell cell = size.cell(random.below(size.cells()));
        if (layout.is_mine(cell) || layout.number(cell) != 0) continue;
        open(cell);
        --openings;
    }
    solver::Constraints constraints(position);
    for (std::size_t next = 0; constraints.deduce() && next < constraints.safe().size(); ++next) {
        const Cell cell = constraints.geometry().cell(constraints.safe()[next]);
        open(cell);
        constraints.open(constraints.safe()[next], layout.number(cell));
    }
    return position;
}

bool fits(const Layout& layout, const Position& position) {
    for (const Cell cell : every_cell(position.size()))
        if (position.is_open(cell) &&
            (layout.is_mine(cell) || layout.number(cell) != position.number(cell)))
            return false;
    return layout.mines() == position.mines();
}

std::vector<Layout> all_layouts(const Position& position) {
    std::vector<Cell> covered;
    for (const Cell cell : every_cell(position.size()))
        if (!position.is_open(cell)) covered.push_back(cell);
    std::vector<Layout> layouts;
    if (position.mines() < 0 || position.mines() > std::ssize(covered)) return layouts;

    std::vector<std::uint8_t> mined(covered.size());
    std::fill_n(mined.begin(), position.mines(), 1);
    Layout layout(position.size());
    do {
        for (std::size_t i = 0; i < covered.size(); ++i)
            layout.set_mine(covered[i], mined[i] != 0);
        if (fits(layout, position)) layouts.push_back(layout);
    } while (std::prev_permutation(mined.begin(), mined.end()));
    return layouts;
}

double share_mined(const std::vector<Layout>& layouts, Cell cell) {
    const auto mined =
        std::ranges::count_if(layouts, [&](const Layout& layout) { return layout.is_mine(cell); });
    return static_cast<double>(mined) / static_cast<double>(layouts.size());
}

} // namespace trowel::test
