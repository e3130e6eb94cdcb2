#include "coach/loss.hpp"

#include <fmt/format.h>

#include "text/words.hpp"

namespace trowel {

namespace {

/// Why a cell is a mine, in a few words.
std::string gist(const Position& position, const Explanation& explanation) {
    const std::vector<Cell>& clues = explanation.steps[explanation.key_step].highlights.clues;
    switch (explanation.proof.technique) {
    case Technique::Count:
        return fmt::format("the ringed {} had no other place for its {}",
                           position.number(clues.front()),
                           position.number(clues.front()) == 1 ? "<mine>" : "<mines>");
    case Technique::Pair:
        if (const PatternMatch* match = explanation.key_pattern())
            return fmt::format("the ringed numbers show it by the {} pattern",
                               name_of(match->pattern));
        [[fallthrough]];
    case Technique::Chain: return "the ringed numbers could not all be right otherwise";
    case Technique::Total: break;
    }
    return "the <mines> that were left could not have fitted otherwise";
}

} // namespace

Result<Loss> explain_loss(const Situation& before, Cell hit, const Control& control) {
    const Position& position = before.position;
    SolveOptions options{.control = control};
    const auto odds = odds_confirming_flags(position, before.flags, options);
    if (!odds) return tl::unexpected(odds.error());
    std::erase(options.known_mines, hit);

    Loss loss{.risk = odds->risk[hit]};
    auto proof = if_within_budget(loss.risk == 1 ? prove(position, hit, options)
                                                 : prove_any_safe(position, hit, options));
    if (!proof) return tl::unexpected(proof.error());
    Highlights& shown = loss.remark.highlights;

    if (*proof) {
        loss.explanation = explain(before.mode, position, std::move(**proof), options.known_mines);
        const auto steps = std::span(loss.explanation->steps).subspan(loss.explanation->key_step);
        shown.found_mines = steps.front().highlights.found_mines;
        shown.found_safe = steps.front().highlights.found_safe;
        // The later steps lead from the key step to the cell.
        for (const Remark& step : steps)
            std::ranges::copy(step.highlights.clues, std::back_inserter(shown.clues));
    }

    const std::string risk = (odds->exact ? "" : "roughly ") + percent(loss.risk);
    std::string text;
    if (loss.risk == 1) {
        loss.kind = LossKind::ProvableMine;
        shown.mines = {hit};
        text = fmt::format("That <cell> had to be <a mine>{}.",
                           loss.explanation ? ": " + gist(position, *loss.explanation) : "");
    } else if (!odds->safe.empty()) {
        loss.kind = LossKind::SafeCellExisted;
        shown.safe = {loss.explanation ? loss.explanation->proof.cell : odds->safe.front()};
        text =
            fmt::format("You did not need to guess: the ticked <cell> was certainly safe. The one "
                        "that you <opened> had a risk of {}.",
                        risk);
    } else if (before.untouched()) {
        loss.kind = LossKind::FirstClick;
        text = fmt::format("Just bad luck: with no numbers yet, the risk was {} everywhere.", risk);
    } else {
        const auto best = best_move(position, Strength::Default, options);
        if (!best) return tl::unexpected(best.error());
        text = fmt::format(
            "{}, so you had to guess. The risk was {}",
            odds->exact ? "No <cell> was certainly safe" : "No safe <cell> turned up", risk);
        constexpr double worth_mentioning = 0.05;
        if (*best && (*best)->risk < loss.risk - worth_mentioning) {
            shown.guess = (*best)->cell;
            text += fmt::format(", and {} at the starred <cell>", percent((*best)->risk));
        }
        text += '.';
    }
    loss.remark.text = say(before.mode, text);
    return loss;
}

} // namespace trowel
