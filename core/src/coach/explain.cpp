#include "coach/explain.hpp"

#include <algorithm>

#include "board/cells.hpp"
#include "coach/storyboard.hpp"

namespace trowel {

Explanation explain(Mode mode, const Position& position, Proof proof,
                    std::span<const Cell> known_mines, Teaching teaching) {
    Reasoning reasoning = reasoning_for(position, proof, known_mines, teaching);
    std::vector<Remark> steps = storyboard(mode, position.mines(), reasoning.steps);
    return {std::move(proof), std::move(reasoning), std::move(steps)};
}

Result<std::optional<Proof>> if_within_budget(Result<std::optional<Proof>> proof) {
    if (!proof && proof.error().cause == Error::Cause::OutOfBudget) return std::nullopt;
    return proof;
}

Result<Odds> odds_confirming_flags(const Position& position, std::span<const Cell> flags,
                                   SolveOptions& options) {
    auto odds = exact_odds(position, options);
    options.known_mines.clear();
    for (const Cell flag : flags)
        if (odds && std::ranges::binary_search(odds->mines, flag))
            options.known_mines.push_back(flag);
    return odds;
}

Result<std::optional<Explanation>> explain_cell(Mode mode, const Position& position, Cell cell,
                                                std::span<const Cell> flags,
                                                const Control& control) {
    SolveOptions options{.control = control};
    if (!flags.empty()) {
        const auto odds = odds_confirming_flags(position, flags, options);
        if (!odds) return tl::unexpected(odds.error());
        std::erase(options.known_mines, cell);
    }
    auto proof = if_within_budget(prove(position, cell, options));
    if (!proof) return tl::unexpected(proof.error());
    if (!*proof) return std::nullopt;
    return explain(mode, position, std::move(**proof), options.known_mines);
}

Choice safest_cell(const Position& position, const Odds& odds) {
    Choice safest{.risk = 1, .exact = odds.exact};
    for (const Cell cell : every_cell(position.size())) {
        if (position.is_open(cell) || odds.risk[cell] >= safest.risk) continue;
        safest.cell = cell;
        safest.risk = odds.risk[cell];
    }
    return safest;
}

} // namespace trowel
