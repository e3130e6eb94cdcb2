#include "coach/demonstration.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "board/cells.hpp"
#include "coach/remark.hpp"
#include "game/words.hpp"

namespace trowel {

namespace {

/// Each move is followed by the closest one left. The search looks only so far ahead in the order
/// by distance from the start, which keeps it linear on a large board.
void order_as_a_walk(std::vector<DemoMove>& moves, Cell start) {
    constexpr std::ptrdiff_t look_ahead = 64;
    const auto from = [](Cell here) {
        return [here](const DemoMove& move) { return distance(here, move.cell); };
    };
    std::ranges::stable_sort(moves, {}, from(start));
    for (auto next = moves.begin(); next != moves.end(); start = next++->cell) {
        const auto end = next + std::min(look_ahead, moves.end() - next);
        const auto closest = std::ranges::min_element(next, end, {}, from(start));
        std::rotate(next, closest, closest + 1);
    }
}

} // namespace

Result<std::vector<DemoMove>> next_moves(const Situation& situation, Strength strength,
                                         const Control& control) {
    const SolveOptions options{.control = control};
    const auto odds = exact_odds(situation.position, options);
    if (!odds) return tl::unexpected(odds.error());
    Grid<std::uint8_t> flagged(situation.position.size());
    for (const Cell flag : situation.flags)
        flagged[flag] = 1;

    std::vector<DemoMove> planned;
    for (const Cell cell : odds->mines)
        if (flagged[cell] == 0) planned.push_back({DemoMove::Kind::Flag, cell});
    for (const Cell cell : odds->safe)
        planned.push_back({DemoMove::Kind::Open, cell});
    order_as_a_walk(planned, situation.focus);
    if (odds->safe.empty()) {
        const auto guess = best_move(situation.position, strength, options);
        if (!guess) return tl::unexpected(guess.error());
        if (*guess)
            planned.push_back(
                {DemoMove::Kind::Open, (*guess)->cell, situation.safe_start ? 0 : (*guess)->risk});
    }

    std::vector<DemoMove> moves;
    for (const DemoMove& move : planned) {
        if (flagged[move.cell] != 0) moves.push_back({DemoMove::Kind::Unflag, move.cell});
        moves.push_back(move);
    }
    return moves;
}

std::string caption(Mode mode, const DemoMove& move) {
    if (move.kind == DemoMove::Kind::Flag) return say(mode, "This <cell> must be <a mine>.");
    if (move.kind == DemoMove::Kind::Unflag) return say(mode, "This <flag> is in the way.");
    if (move.risk == 0) return say(mode, "This <cell> is certainly safe.");
    return say(mode, fmt::format("No <cell> is certainly safe, so this is a guess. The risk is {}.",
                                 percent(move.risk)));
}

} // namespace trowel
