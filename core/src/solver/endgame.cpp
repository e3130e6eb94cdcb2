#include "solver/endgame.hpp"

#include <algorithm>
#include <numeric>

#include "board/random.hpp"

namespace trowel::solver {

std::optional<Endgame::Line> Endgame::solve(std::span<const World> worlds, Budget& budget) {
    constexpr std::size_t most_memos = 1 << 20;
    assert(worlds.size() >= 2);
    worlds_ = worlds;
    budget_ = &budget;
    Random random(Seed{});
    keys_.resize(worlds.size());
    std::ranges::generate(keys_, [&] { return random.next(); });
    memos_.assign(std::min(std::bit_ceil(8 * worlds.size()), most_memos), {});
    top_ = static_cast<int>(worlds.size());
    stack_.resize(std::max(stack_.size(), worlds.size()));
    std::iota(stack_.begin(), stack_.begin() + top_, 0);

    const Set all{0, top_};
    const Glance seen = glance(all);
    // Where nothing can be learnt, every cell wins in just one world, so the safest will do.
    const Line line = best_guess(all, seen.living != 0 ? seen.living : seen.mined, 0);
    return budget.exhausted() ? std::nullopt : std::optional(line);
}

Endgame::Glance Endgame::glance(Set set) const {
    Glance seen;
    std::array<CellSet, 4> ones{};
    std::array<CellSet, 4> zeros{};
    for (const int index : members(set)) {
        const World& world = worlds_[index];
        seen.mined |= world.mines;
        seen.key += keys_[index];
        for (int bit = 0; bit < 4; ++bit) {
            ones[bit] |= world.counts[bit] & ~world.mines;
            zeros[bit] |= ~(world.counts[bit] | world.mines);
        }
    }
    for (int bit = 0; bit < 4; ++bit)
        seen.living |= ones[bit] & zeros[bit];
    return seen;
}

int Endgame::wins(Set set, int floor) {
    if (set.size == 1 || set.size <= floor) return set.size;
    if (!budget_->spend(set.size + 8)) return 0;
    const Glance seen = glance(set);
    if (const CellSet free = seen.living & ~seen.mined; free != 0)
        return set.size == 2 ? 2 : wins_after(set, std::countr_zero(free), floor, 0);
    if (seen.living == 0) return 1;

    const std::size_t slot = seen.key & (memos_.size() - 1);
    if (const Memo& memo = memos_[slot]; memo.key == seen.key && (memo.exact || memo.wins <= floor))
        return memo.wins;
    const int best = best_guess(set, seen.living, floor).wins;
    memos_[slot] = {seen.key, best, best > floor};
    return best;
}

Endgame::Line Endgame::best_guess(Set set, CellSet choices, int floor) {
    std::array<int, LayoutLister::most_cells> losses{};
    for (const int index : members(set))
        for (CellSet left = worlds_[index].mines & choices; left != 0; left &= left - 1)
            ++losses[std::countr_zero(left)];
    budget_->spend(2 * set.size);

    Line best;
    for (CellSet tried = 0; tried != choices;) {
        int cell = std::countr_zero(choices & ~tried);
        for (CellSet left = choices & ~tried; left != 0; left &= left - 1)
            if (losses[std::countr_zero(left)] < losses[cell]) cell = std::countr_zero(left);
        const int survivals = set.size - losses[cell];
        const int to_beat = std::max(best.wins, floor);
        if (survivals <= to_beat) {
            best.wins = std::max(best.wins, survivals);
            break;
        }
        if (const int won = wins_after(set, cell, to_beat, tried); won > best.wins)
            best = {cell, won};
        tried |= CellSet{1} << cell;
    }
    return best;
}

int Endgame::wins_after(Set set, int cell, int floor, CellSet tried) {
    std::array<Set, 9> outcomes{};
    CellSet mined = 0;
    int survivals = 0;
    for (const int index : members(set))
        if (const World& world = worlds_[index]; (world.mines >> cell & 1) == 0) {
            ++outcomes[world.count_at(cell)].size;
            ++survivals;
            mined |= world.mines;
        }
    budget_->spend(2 * set.size);
    // A cell that is safe whenever this one is could be opened first at no cost, and has been.
    if ((tried & ~mined) != 0) return 0;

    const int old_top = top_;
    for (Set& outcome : outcomes)
        outcome.first = top_ += outcome.size;
    if (std::ssize(stack_) < top_) stack_.resize(2 * static_cast<std::size_t>(top_));
    for (const int index : members(set))
        if (const World& world = worlds_[index]; (world.mines >> cell & 1) == 0)
            stack_[--outcomes[world.count_at(cell)].first] = index;

    int most = survivals;
    for (const Set outcome : outcomes) {
        if (outcome.size < 2) continue;
        const int others = most - outcome.size;
        most = others + wins(outcome, floor - others);
        if (most <= floor) break;
    }
    top_ = old_top;
    return most;
}

} // namespace trowel::solver
