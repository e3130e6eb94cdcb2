#include "coach/explain.hpp"

#include <algorithm>

#include "board/cells.hpp"
#include "coach/sentences.hpp"
#include "text/words.hpp"

namespace trowel {

namespace {

/// A number that touches only as many covered cells as it shows.
bool is_plain_mine_step(const Deduction& step) {
    return step.technique == Technique::Count && !step.mines.empty() && step.given_safe.empty();
}

/// Many plain steps in a row would bury the interesting one, so they are told as one.
Remark tell_together(std::span<const Deduction> steps) {
    Remark remark{"Each ringed number touches only as many <covered> <cells> as it shows, so the "
                  "crossed <cells> are all <mines>."};
    for (const Deduction& step : steps) {
        remark.highlights.clues.push_back(step.clues.front());
        std::ranges::copy(step.mines, std::back_inserter(remark.highlights.mines));
    }
    return remark;
}

/// The cells of a step that the rest of the proof rests on.
std::set<Cell> needed_from(const Proof& proof, std::size_t index) {
    const Deduction& step = proof.steps[index];
    std::set<Cell> needed;
    for (const std::vector<Cell>* decided : {&step.safe, &step.mines})
        for (const Cell cell : *decided) {
            const auto leans = [&](const Deduction& later) {
                return std::ranges::binary_search(later.given_mines, cell) ||
                       std::ranges::binary_search(later.given_safe, cell);
            };
            if (cell == proof.cell ||
                std::any_of(proof.steps.begin() + index + 1, proof.steps.end(), leans))
                needed.insert(cell);
        }
    return needed;
}

} // namespace

const PatternMatch* Explanation::key_pattern() const {
    const std::vector<Cell>& clues = steps[key_step].highlights.clues;
    return pattern && !clues.empty() && pattern->numbers.front().clue == clues.front() ? &*pattern
                                                                                       : nullptr;
}

Explanation explain(Mode mode, const Position& position, Proof proof,
                    std::span<const Cell> known_mines) {
    constexpr std::ptrdiff_t most_told_apart = 2;
    Explanation explanation{std::move(proof)};
    const std::vector<Deduction>& steps = explanation.proof.steps;
    ProvedCells found{{known_mines.begin(), known_mines.end()}};
    const auto is_found = [&](Cell cell) {
        return found.mines.contains(cell) || found.safe.contains(cell);
    };
    const auto add = [&](Remark remark) {
        found.mines.insert(remark.highlights.mines.begin(), remark.highlights.mines.end());
        found.safe.insert(remark.highlights.safe.begin(), remark.highlights.safe.end());
        remark.text = say(mode, remark.text);
        explanation.steps.push_back(std::move(remark));
    };

    std::size_t next = 0;
    if (const auto plain = std::ranges::find_if_not(steps, is_plain_mine_step) - steps.begin();
        plain > most_told_apart) {
        next = plain;
        add(tell_together(std::span(steps).first(next)));
    }
    // A long pattern decides more than its step does, which can make later steps needless.
    for (; next < steps.size() && !is_found(explanation.proof.cell); ++next) {
        const std::set<Cell> needed = needed_from(explanation.proof, next);
        if (std::ranges::all_of(needed, is_found)) continue;
        const std::optional<PatternMatch> pattern = find_pattern(position, steps[next], found);
        if (pattern) explanation.pattern = pattern;
        if (steps[next].technique == explanation.proof.technique)
            explanation.key_step = explanation.steps.size();
        add(tell_step({position, steps[next], found, needed, pattern}));
    }
    return explanation;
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
