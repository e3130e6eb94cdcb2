#include "coach/demonstration.hpp"

#include <algorithm>

#include "board/cells.hpp"
#include "coach/explain.hpp"
#include "text/words.hpp"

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

/// Leaves out the flags that stand already, and takes away those that are in the way. A guess
/// comes after all that is certain.
std::vector<DemoMove> plan_moves(const Situation& situation, const std::vector<Cell>& mines,
                                 const std::vector<Cell>& safe,
                                 std::optional<DemoMove> guess = std::nullopt) {
    Grid<std::uint8_t> flagged(situation.position.size());
    for (const Cell flag : situation.flags)
        flagged[flag] = 1;
    std::vector<DemoMove> planned;
    for (const Cell cell : mines)
        if (flagged[cell] == 0) planned.push_back({DemoMove::Kind::Flag, cell});
    for (const Cell cell : safe)
        planned.push_back({DemoMove::Kind::Open, cell});
    order_as_a_walk(planned, situation.focus);
    if (guess) planned.push_back(*guess);

    std::vector<DemoMove> moves;
    for (const DemoMove& move : planned) {
        if (flagged[move.cell] != 0) moves.push_back({DemoMove::Kind::Unflag, move.cell});
        moves.push_back(move);
    }
    return moves;
}

Result<Demonstration> moves_by_odds(const Situation& situation, const Odds& odds,
                                    const Control& control) {
    std::optional<DemoMove> guess;
    if (odds.safe.empty()) {
        const auto best = best_move(situation.position, Strength::Default, {.control = control});
        if (!best) return tl::unexpected(best.error());
        if (*best)
            guess = {DemoMove::Kind::Open, (*best)->cell, situation.safe_start ? 0 : (*best)->risk};
    }
    return Demonstration{plan_moves(situation, odds.mines, odds.safe, guess)};
}

} // namespace

Result<Demonstration> next_moves(const Situation& situation, const Control& control) {
    return exact_odds(situation.position, {.control = control}).and_then([&](const Odds& odds) {
        return moves_by_odds(situation, odds, control);
    });
}

Result<Demonstration> next_reasoned_moves(const Situation& situation, const Control& control) {
    const Position& position = situation.position;
    SolveOptions options{.control = control};
    const auto odds = odds_confirming_flags(position, situation.flags, options);
    if (!odds) return tl::unexpected(odds.error());
    auto proof = if_within_budget(prove_any_safe(position, situation.focus, options));
    if (!proof) return tl::unexpected(proof.error());
    if (!*proof) return moves_by_odds(situation, *odds, control);

    std::vector<Remark> steps =
        explain(situation.mode, position, std::move(**proof), options.known_mines).steps;
    const auto deciding = std::ranges::find_if(steps, [](const Remark& step) {
        return !step.highlights.mines.empty() || !step.highlights.safe.empty();
    });
    steps.erase(deciding + 1, steps.end());
    const Highlights& decided = steps.back().highlights;
    return Demonstration{plan_moves(situation, decided.mines, decided.safe), std::move(steps)};
}

std::string caption(Mode mode, const DemoMove& move) {
    if (move.kind == DemoMove::Kind::Flag) return say(mode, "This <cell> must be <a mine>.");
    if (move.kind == DemoMove::Kind::Unflag) return say(mode, "This <flag> is in the way.");
    if (move.risk == 0) return say(mode, "This <cell> is certainly safe.");
    return say(mode, "No <cell> is certainly safe, so this is a guess. The risk is {}.",
               percent(move.risk));
}

} // namespace trowel
