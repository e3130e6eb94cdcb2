#include "generate/playthrough.hpp"

#include "board/cells.hpp"

namespace trowel {

namespace {

constexpr int window_width = 8;

/// Each set of neighbours as the top left 3 x 3 of a window.
constexpr auto as_window = [] {
    std::array<std::uint32_t, 256> windows{};
    for (unsigned around = 0; around < windows.size(); ++around)
        windows[around] =
            (around & 0x07) | (around & 0x08) << 5 | (around & 0x10) << 6 | (around & 0xe0) << 11;
    return windows;
}();

constexpr Playthrough::Around row_above = 0x07;
constexpr Playthrough::Around row_below = 0xe0;
constexpr Playthrough::Around left_column = 0x29;
constexpr Playthrough::Around right_column = 0x94;

} // namespace

Playthrough::Playthrough(Size size)
    : size_(size),
      stride_(size.cols + 4),
      steps_{-stride_ - 1, -stride_, -stride_ + 1, -1, 1, stride_ - 1, stride_, stride_ + 1},
      squares_(static_cast<std::size_t>(size.rows + 4) * stride_) {
    for (const Cell cell : every_cell(size)) {
        const auto margin = static_cast<Around>(
            (cell.row == 0 ? row_above : 0) | (cell.row == size.rows - 1 ? row_below : 0) |
            (cell.col == 0 ? left_column : 0) | (cell.col == size.cols - 1 ? right_column : 0));
        squares_[spot(cell)] = {static_cast<Around>(~margin), margin, 0};
    }
    trail_.reserve(size.cells());
}

Playthrough::Playthrough(const Layout& layout) : Playthrough(layout.size()) {
    for (const Cell cell : every_cell(size_))
        if (layout.is_mine(cell)) flip(spot(cell));
}

Layout Playthrough::layout() const {
    Layout layout(size_);
    for (const Cell cell : every_cell(size_))
        if (is_mine(spot(cell))) layout.set_mine(cell, true);
    return layout;
}

std::vector<Playthrough::Spot> Playthrough::unknown_spots() const {
    std::vector<Spot> unknown;
    for (Spot spot = 0; spot < spots(); ++spot)
        if (!is_known(spot)) unknown.push_back(spot);
    return unknown;
}

void Playthrough::drop_from_frontier(std::size_t index) {
    squares_[frontier_[index]].marks ^= listed;
    frontier_[index] = frontier_.back();
    frontier_.pop_back();
}

void Playthrough::toggle_mine(Spot spot) {
    Square* const centre = &squares_[spot];
    centre->marks ^= mine;
    for (int direction = 0; const int step : steps_)
        centre[step].mines ^= static_cast<Around>(0x80 >> direction++);
}

void Playthrough::flip(Spot spot) {
    mines_ += is_mine(spot) ? -1 : 1;
    toggle_mine(spot);
    if (numbers_around(spot) != 0) changed_.push_back(spot);
}

void Playthrough::prove(Spot spot) {
    learn(spot);
    end_step();
}

void Playthrough::learn(Spot spot) {
    Square* const centre = &squares_[spot];
    centre->marks |= known;
    known_mines_ += centre->marks & mine;
    for (int direction = 0; const int step : steps_)
        centre[step].unknown &= static_cast<Around>(~(0x80 >> direction++));
    trail_.push_back(spot);
    changed_.push_back(spot);
}

std::vector<Playthrough::Spot> Playthrough::rewind(std::size_t kept) {
    while (kept > 0 && (squares_[trail_[kept - 1]].marks & ends_step) == 0)
        --kept;
    std::vector<Spot> forgotten(trail_.begin() + static_cast<std::ptrdiff_t>(kept), trail_.end());
    trail_.resize(kept);
    for (const Spot spot : forgotten) {
        squares_[spot].marks &= static_cast<std::uint8_t>(~(known | ends_step));
        known_mines_ -= squares_[spot].marks & mine;
        for_each(spot, 0xff, [&](Spot near, Around back) { squares_[near].unknown |= back; });
        changed_.push_back(spot);
    }
    return forgotten;
}

bool Playthrough::count_decides(Spot number) const {
    const Around unknown = unknown_around(number);
    const unsigned mines = unknown & mines_around(number);
    return mines == 0 || mines == unknown;
}

void Playthrough::try_count(Spot number) {
    Square& square = squares_[number];
    if (count_decides(number)) {
        for_each(number, square.unknown, [&](Spot near, Around) { learn(near); });
        end_step();
    } else if ((square.marks & awaits_pair) == 0) {
        square.marks |= awaits_pair;
        awaiting_pair_.push_back(number);
    }
}

Playthrough::Window Playthrough::decided_by_a_pair(Spot number) const {
    const auto window_of = [](unsigned around, int down, int right) {
        return Window{as_window[around]} << ((down + 2) * window_width + right + 2);
    };
    const Window ours = window_of(unknown_around(number), 0, 0);
    const Window our_mines = ours & window_of(mines_around(number), 0, 0);
    for (int down = -2; down <= 2; ++down) {
        for (int right = -2; right <= 2; ++right) {
            const Spot other = number + down * stride_ + right;
            const Window theirs = window_of(unknown_around(other), down, right);
            const Window unshared = ours ^ theirs;
            const Window mines =
                (our_mines | (theirs & window_of(mines_around(other), down, right))) & unshared;
            if ((mines == (ours & unshared) || mines == (theirs & unshared)) && unshared != 0 &&
                is_on_frontier(other))
                return unshared;
        }
    }
    return 0;
}

bool Playthrough::deduce(Technique limit) {
    for (bool paired = false;;) {
        while (!changed_.empty()) {
            const Spot spot = changed_.back();
            changed_.pop_back();
            if (is_on_frontier(spot)) try_count(spot);
            for_each(spot, numbers_around(spot), [&](Spot number, Around) {
                if (unknown_around(number) != 0) try_count(number);
            });
        }
        if (awaiting_pair_.empty()) return paired;

        const Spot number = awaiting_pair_.back();
        const bool live = is_on_frontier(number);
        Window decided = live && limit > Technique::Count ? decided_by_a_pair(number) : 0;
        if (decided == 0) {
            awaiting_pair_.pop_back();
            std::uint8_t& marks = squares_[number].marks;
            marks ^= awaits_pair;
            if (live && (marks & listed) == 0) {
                marks |= listed;
                frontier_.push_back(number);
            }
            continue;
        }
        for (; decided != 0; decided &= decided - 1) {
            const int bit = std::countr_zero(decided);
            learn(number + (bit / window_width - 3) * stride_ + bit % window_width - 3);
        }
        end_step();
        paired = true;
    }
}

bool Playthrough::flip_would_help(Spot spot, Technique limit) {
    bool helps = false;
    toggle_mine(spot);
    for_each(spot, numbers_around(spot), [&](Spot number, Around) {
        helps = helps || count_decides(number) ||
                (limit > Technique::Count && decided_by_a_pair(number) != 0);
    });
    toggle_mine(spot);
    return helps;
}

bool Playthrough::has_twin(Spot spot) const {
    const auto walled = [&](Spot at, Around side) { return (mines_around(at) & side) == side; };
    const auto twin = [&](int step, Around behind, Around beyond) {
        return walled(spot, behind) && !is_mine(spot + step) && walled(spot + step, beyond);
    };
    return twin(1, left_column, right_column) || twin(-1, right_column, left_column) ||
           twin(stride_, row_above, row_below) || twin(-stride_, row_below, row_above);
}

} // namespace trowel
