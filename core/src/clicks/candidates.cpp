#include "clicks/candidates.hpp"

#include <utility>

#include "board/cells.hpp"
#include "clicks/bits.hpp"

namespace trowel::clicks {
namespace {

/// The 7 x 7 cells around a centre, a bit each and eight bits a row.
using Window = std::uint64_t;

constexpr int centre_bit = 27;
constexpr Window centre = Window{1} << centre_bit;

constexpr Window grown(Window cells) {
    cells |= cells << 1 | cells >> 1;
    return cells | cells << 8 | cells >> 8;
}

constexpr Window block = grown(centre);

/// One bit for each cell, with a margin, so that a window is seven shifts.
class BitBoard {
public:
    explicit BitBoard(Size size) : rows_({size.rows + 6, size.cols}) {}

    void flip(Cell cell) {
        const int last = std::min(cell.col + 3, rows_.size().cols - 1);
        for (int col = std::max(cell.col - 3, 0); col <= last; ++col)
            rows_[{cell.row + 3, col}] ^= static_cast<std::uint8_t>(1 << (cell.col - col + 3));
    }
    [[nodiscard]] Window around(Cell cell) const {
        Window window = 0;
        for (int row = 0; row < 7; ++row)
            window |= Window{rows_[{cell.row + row, cell.col}]} << 8 * row;
        return window;
    }

private:
    Grid<std::uint8_t> rows_;
};

/// One candidate among its surroundings. Each test bounds what giving up its chord can cost.
struct Surroundings {
    const Units& units;
    Cell cell;
    /// Those that its chord needs and solves.
    Window mines;
    Window lone;
    /// The rest of the window's.
    Window all_mines;
    Window all_lone;
    Window others;

    [[nodiscard]] const Openings& openings_at(int bit) const {
        return units.openings_at[{cell.row + bit / 8 - 3, cell.col + bit % 8 - 3}];
    }

    /// How many groups `chosen` makes that `joined` does not already hold together.
    [[nodiscard]] int groups_apart(Window chosen, const Openings& joined) const {
        int groups = 0;
        while (chosen != 0) {
            Window group = chosen & -chosen;
            for (Window before = 0; before != group;)
                before = std::exchange(group, grown(group) & chosen);
            chosen &= ~group;
            bool held = false;
            for (const int bit : Bits(group))
                held = held || openings_at(bit).meets(joined);
            groups += held ? 0 : 1;
        }
        return groups;
    }

    /// Whichever of its neighbours are chorded, leaving it out costs nothing.
    [[nodiscard]] bool saves_nothing() const {
        const Openings& own = units.openings_at[cell];
        const Window near = others & block;
        const Window unshared = mines & ~grown(others & ~block);
        Window chosen = 0;
        do {
            const Window reached = grown(chosen);
            const int most = own.size() + count(lone & ~reached) - count(unshared & ~reached) - 2;
            if (most + count(chosen) > 0 && most + groups_apart(chosen, own) > 0) return false;
            chosen = (chosen - near) & near;
        } while (chosen != 0);
        return true;
    }

    /// A chord on the candidate at `bit` does as well in its place.
    [[nodiscard]] bool gives_way_to(int bit) const {
        const Window reached = grown(Window{1} << bit);
        int cost = count(all_mines & reached & ~block) + count(lone & ~reached) -
                   count(mines & ~grown(others));
        if (cost > 0) return false;
        const Openings& joined = openings_at(bit);
        for (const int opening : units.openings_at[cell])
            cost += joined.contains(opening) ? 0 : 1;
        // A lone neighbour is either chorded or to be solved, so it is counted already.
        std::array<int, 8> apart{};
        const auto first = apart.begin();
        auto last = first;
        for (const int rim : Bits(others & block & ~reached & ~all_lone)) {
            const Openings& its = openings_at(rim);
            if (!its.meets(joined) && !its.meets(units.openings_at[cell]) &&
                std::find(first, last, *its.begin()) == last)
                *last++ = *its.begin();
        }
        return cost + (last - first) <= 0;
    }

    [[nodiscard]] bool needless() const {
        for (const int bit : Bits(others & grown(block)))
            if (gives_way_to(bit)) return true;
        return saves_nothing();
    }
};

} // namespace

std::vector<Cell> chord_candidates(const Units& units, solver::Budget& budget) {
    const Size size = units.size();
    BitBoard mines(size);
    BitBoard lone(size);
    BitBoard kept(size);
    std::vector<Cell> cells;
    for (const Cell cell : every_cell(size)) {
        if (units.kind[cell] == CellKind::Mine) mines.flip(cell);
        if (units.kind[cell] == CellKind::Lone) lone.flip(cell);
        if (!units.is_number(cell)) continue;
        kept.flip(cell);
        cells.push_back(cell);
    }
    const auto rule_out = [&](Cell cell) {
        const Window all_mines = mines.around(cell);
        const Window all_lone = lone.around(cell);
        const Surroundings seen{units,     cell,     all_mines & block,          all_lone & block,
                                all_mines, all_lone, kept.around(cell) & ~centre};
        const bool needless = seen.needless();
        if (needless) kept.flip(cell);
        return needless;
    };
    while (budget.spend(50 * std::ssize(cells)) && std::erase_if(cells, rule_out) > 0) {
    }
    return cells;
}

} // namespace trowel::clicks
