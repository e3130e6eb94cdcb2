#include "clicks/units.hpp"

#include <cassert>

#include "board/cells.hpp"

namespace trowel::clicks {

void Openings::add(int id) {
    assert(count_ < 2 && !contains(id));
    ids_[count_++] = id;
}

Units::Units(const Layout& layout)
    : kind(layout.size(), CellKind::Lone), openings_at(layout.size()) {
    for (const Cell start : every_cell(size())) {
        if (layout.is_mine(start)) kind[start] = CellKind::Mine;
        if (kind[start] != CellKind::Lone || layout.number(start) > 0) continue;
        const auto id = static_cast<int>(openings.size());
        std::vector<Cell>& cells = openings.emplace_back(1, start);
        openings_at[start].add(id);
        for (std::size_t next = 0; next < cells.size(); ++next) {
            const Cell cell = cells[next];
            kind[cell] = layout.number(cell) == 0 ? CellKind::Zero : CellKind::Rim;
            if (kind[cell] == CellKind::Rim) continue;
            for (const Cell near : size().neighbours(cell)) {
                if (openings_at[near].contains(id)) continue;
                openings_at[near].add(id);
                cells.push_back(near);
            }
        }
    }
    lone_cells = static_cast<int>(std::ranges::count(kind.values(), CellKind::Lone));
}

} // namespace trowel::clicks
