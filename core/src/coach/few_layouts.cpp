#include "coach/few_layouts.hpp"

#include <algorithm>

#include "board/cells.hpp"
#include "coach/sentences.hpp"

namespace trowel {

namespace {

constexpr std::size_t most_cells_in_layouts = 40;
constexpr int longest_side_of_layouts = 12;

bool in_doubt(const Odds& odds, Cell cell) {
    return odds.risk[cell] > 0 && odds.risk[cell] < 1;
}

/// Tries a mine and none in each cell in turn, and stops once there are too many layouts.
class LayoutSearch {
public:
    LayoutSearch(const Position& position, const Odds& odds, std::vector<Cell> cells,
                 std::optional<int> total)
        : position_(position), odds_(odds), total_(total), layouts_{std::move(cells)} {}

    std::optional<Layouts> run(Cell counted) {
        const std::vector<Cell>& cells = layouts_.cells;
        if (cells.size() > most_cells_in_layouts || !in_doubt(odds_, counted)) return std::nullopt;
        const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::col);
        if (std::max(right.col - left.col, cells.back().row - cells.front().row) >=
                longest_side_of_layouts ||
            !extend(0))
            return std::nullopt;
        // Layouts with more mines leave fewer for the rest of the board, which changes their odds.
        for (const std::vector<Cell>& mines : layouts_.mines)
            if (mines.size() != layouts_.mines.front().size()) return std::nullopt;
        layouts_.counted = counted;
        std::ranges::stable_partition(layouts_.mines, [&](const std::vector<Cell>& mines) {
            return std::ranges::binary_search(mines, counted);
        });
        return std::move(layouts_);
    }

private:
    /// Whether the numbers beside `last` can still be right, with the cells up to it chosen.
    [[nodiscard]] bool fits_so_far(Cell last) const {
        return std::ranges::all_of(position_.size().neighbours(last), [&](Cell clue) {
            if (!position_.is_open(clue)) return true;
            int need = position_.number(clue);
            int room = 0;
            for (const Cell near : position_.size().neighbours(clue)) {
                if (odds_.risk[near] == 1 || std::ranges::binary_search(mines_, near)) --need;
                if (in_doubt(odds_, near) && near > last) ++room;
            }
            return need >= 0 && need <= room;
        });
    }

    bool extend(std::size_t next) {
        const std::vector<Cell>& cells = layouts_.cells;
        if (--tries_left_ < 0) return false;
        if (total_ && (std::ssize(mines_) > *total_ ||
                       std::cmp_less(mines_.size() + cells.size() - next, *total_)))
            return true;
        if (next == cells.size()) {
            layouts_.mines.push_back(mines_);
            return layouts_.mines.size() <= most_layouts_shown;
        }
        mines_.push_back(cells[next]);
        const bool few = !fits_so_far(cells[next]) || extend(next + 1);
        mines_.pop_back();
        return few && (!fits_so_far(cells[next]) || extend(next + 1));
    }

    const Position& position_;
    const Odds& odds_;
    std::optional<int> total_;
    Layouts layouts_;
    std::vector<Cell> mines_;
    int tries_left_ = 20'000;
};

/// The cells in doubt that numbers link to this one, row by row. It gives up past the most shown.
std::vector<Cell> linked_cells(const Position& position, const Odds& odds, Cell first) {
    std::vector<Cell> cells{first};
    for (std::size_t next = 0; next < cells.size() && next <= most_cells_in_layouts; ++next)
        for (const Cell clue : position.size().neighbours(cells[next]))
            for (const Cell cell : position.size().neighbours(clue))
                if (position.is_open(clue) && in_doubt(odds, cell) &&
                    std::ranges::find(cells, cell) == cells.end())
                    cells.push_back(cell);
    std::ranges::sort(cells);
    return cells;
}

} // namespace

std::optional<Layouts> few_whole_layouts(const Position& position, const Odds& odds, Cell counted) {
    if (!odds.exact) return std::nullopt;
    auto cells = cells_where(position.size(), [&](Cell cell) { return in_doubt(odds, cell); });
    const int left = position.mines() - static_cast<int>(odds.mines.size());
    return LayoutSearch(position, odds, std::move(cells), left).run(counted);
}

std::optional<Layouts> few_layouts(const Position& position, const Odds& odds, Cell counted) {
    if (!odds.exact) return std::nullopt;
    auto near = LayoutSearch(position, odds, linked_cells(position, odds, counted), std::nullopt)
                    .run(counted);
    return near ? near : few_whole_layouts(position, odds, counted);
}

Remark counting_remark(Mode mode, const Odds& odds, Layouts layouts, bool starred) {
    Remark remark{line_for(mode, layouts, starred)};
    Highlights& shown = remark.highlights;
    if (starred)
        shown.guess = layouts.counted;
    else
        shown.wrong_flags = {layouts.counted};
    // Without the certain mines nearby, the numbers would not add up in any layout.
    std::ranges::copy_if(odds.mines, std::back_inserter(shown.found_mines), [&](Cell mine) {
        return std::ranges::any_of(layouts.cells,
                                   [&](Cell cell) { return distance(cell, mine) <= 2; });
    });
    shown.layouts = std::move(layouts);
    return remark;
}

} // namespace trowel
