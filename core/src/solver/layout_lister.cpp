#include "solver/layout_lister.hpp"

#include <algorithm>

namespace trowel::solver {

bool LayoutLister::list(const Constraints& constraints, const LayoutCounts& counts,
                        std::span<const Part> parts, std::span<const Spot> sea, int mines,
                        std::size_t most_worlds, Budget& budget) {
    int least_after = 0;
    int most_after = static_cast<int>(sea.size());
    for (const Part& part : parts) {
        least_after += part.least;
        most_after += part.most;
    }
    cells_.clear();
    clues_.clear();
    for (const Part& part : parts) {
        least_after -= part.least;
        most_after -= part.most;
        const std::size_t first = cells_.size();
        for (const Share& share : counts.shares_of(part))
            for (const Spot spot : constraints.geometry().around(share.centre, share.cells))
                cells_.push_back({.spot = spot, .least_after = least_after});
        for (std::size_t i = first; i < cells_.size(); ++i)
            cells_[i].most_after =
                most_after + std::min(part.most, static_cast<int>(cells_.size() - i - 1));
        clues_.insert(clues_.end(), part.clues.begin(), part.clues.end());
    }
    for (const Spot spot : sea)
        cells_.push_back({.spot = spot, .most_after = --most_after});
    if (cells_.size() > most_cells) return false;

    link(constraints);
    worlds_.clear();
    most_worlds_ = most_worlds;
    steps_left_ = budget.left();
    const bool complete = extend(0, mines, {});
    return budget.spend(budget.left() - steps_left_) && complete;
}

void LayoutLister::link(const Constraints& constraints) {
    index_at_.resize(constraints.geometry().spots());
    for (int i = 0; i < std::ssize(cells_); ++i)
        index_at_[cells_[i].spot] = i;
    for (int i = 0; i < std::ssize(clues_); ++i)
        index_at_[clues_[i].spot] = i;

    checks_.clear();
    for (int i = 0; i < std::ssize(cells_); ++i) {
        Member& cell = cells_[i];
        cell.first_clue = static_cast<int>(checks_.size());
        for (const Spot near : constraints.geometry().around(cell.spot)) {
            if (constraints.mark(near) == Knowledge::Unknown)
                cell.neighbours |= CellSet{1} << index_at_[near];
            if (constraints.mark(near) != Knowledge::Open) continue;
            Check& check = checks_.emplace_back(Check{index_at_[near]});
            for (const Spot other : constraints.unknown_around(near))
                check.cells_after += index_at_[other] > i ? 1 : 0;
            ++cell.clues;
        }
    }
}

// Recursion is safe here: it goes one level for each of at most 64 cells.
bool LayoutLister::extend(int cell, int mines, const World& world) {
    if (cell == std::ssize(cells_)) {
        worlds_.push_back(world);
        return worlds_.size() <= most_worlds_;
    }
    steps_left_ -= 2;
    if (steps_left_ < 0) return false;
    const Member& member = cells_[cell];
    const auto checks = std::span(checks_).subspan(member.first_clue, member.clues);
    bool can_be_safe = mines >= member.least_after && mines <= member.most_after;
    bool can_be_mine = mines > member.least_after && mines <= member.most_after + 1;
    for (const Check& check : checks) {
        can_be_safe &= clues_[check.clue].need <= check.cells_after;
        can_be_mine &= clues_[check.clue].need > 0;
    }
    if (can_be_safe && !extend(cell + 1, mines, world)) return false;
    if (!can_be_mine) return true;

    World mined = world;
    mined.mines |= CellSet{1} << cell;
    CellSet carry = member.neighbours;
    for (CellSet& bits : mined.counts) {
        bits ^= carry;
        carry &= ~bits;
    }
    for (const Check& check : checks)
        --clues_[check.clue].need;
    const bool complete = extend(cell + 1, mines - 1, mined);
    for (const Check& check : checks)
        ++clues_[check.clue].need;
    return complete;
}

} // namespace trowel::solver
