#include "coach/loss.hpp"

#include <fmt/format.h>

#include "coach/few_layouts.hpp"
#include "coach/sentences.hpp"
#include "text/words.hpp"

namespace trowel {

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
        loss.steps = loss.explanation->steps;
        const auto steps = std::span(loss.steps).subspan(loss.explanation->reasoning.key_step);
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
        text = "That <cell> had to be <a mine>.";
        if (const auto& why = loss.explanation)
            text += ' ' + gist_for(before.mode, position, why->proof.technique, why->reasoning);
    } else if (!odds->safe.empty()) {
        loss.kind = LossKind::SafeCellExisted;
        shown.safe = {loss.explanation ? loss.explanation->proof.cell : odds->safe.front()};
        shown.framed = shown.safe;
        text =
            fmt::format("You did not need to guess: the framed <cell> was certainly safe. The one "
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
        if (auto layouts = few_layouts(position, *odds, hit))
            loss.steps = {counting_remark(before.mode, *odds, std::move(*layouts), false)};
    }
    loss.remark.text = say(before.mode, text);
    return loss;
}

} // namespace trowel
