#include "coach/review_words.hpp"

#include <fmt/format.h>

#include "coach/explain.hpp"
#include "coach/few_layouts.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"

namespace trowel {

namespace {

std::string_view missed_reasoning(Technique technique) {
    constexpr auto phrases = std::to_array<std::string_view>(
        {"one number", "a pair of numbers", "a chain of numbers", "the <mine> total"});
    return phrases[static_cast<int>(technique)];
}

std::string untranslated_comment(const JudgedMove& move) {
    const std::string risk = (move.exact ? "" : "about ") + percent(move.risk);
    const std::string proof =
        move.technique ? fmt::format(", as {} shows", missed_reasoning(*move.technique)) : "";
    switch (move.verdict) {
    case Verdict::Proven:
        if (move.first) return "The first click cannot lose.";
        return move.chord ? "Every <cell> of this chord was certainly safe."
                          : "This <cell> was certainly safe.";
    case Verdict::ForcedGuess:
        if (move.first) return fmt::format("The first click is blind. The risk was {}.", risk);
        return fmt::format("No <cell> was {} safe, and a risk of {} was a fair choice.",
                           move.exact ? "certainly" : "found to be", risk);
    case Verdict::PoorGuess:
        return fmt::format("A guess was needed, but this one risked {} where another risked {}.",
                           risk, percent(move.better_risk));
    case Verdict::NeedlessGuess:
        return fmt::format("This risked {} while another <cell> was certainly safe{}.", risk,
                           proof);
    case Verdict::Blunder: break;
    }
    return fmt::format("This {} certainly <a mine>{}.",
                       move.chord ? "chord <opened> what was" : "was", proof);
}

std::vector<Remark> reasons_for_guess(Mode mode, const Position& position, const Odds& odds,
                                      const JudgedMove& move) {
    std::vector<Remark> steps{{comment_on(mode, move)}};
    if (move.better) {
        steps[0].text += say(mode, " The starred <cell> was the better guess.");
        steps[0].highlights.guess = move.better;
    }
    if (auto layouts = few_layouts(position, odds, move.target))
        steps.push_back(counting_remark(mode, odds, std::move(*layouts), !move.better));
    if (auto layouts = move.better ? few_layouts(position, odds, *move.better) : std::nullopt)
        steps.push_back(counting_remark(mode, odds, std::move(*layouts), true));
    return steps;
}

} // namespace

std::string_view title_of(Verdict verdict) {
    constexpr auto titles = std::to_array<std::string_view>(
        {"Proven", "Forced guess", "Poor guess", "Needless guess", "Blunder"});
    return titles[static_cast<int>(verdict)];
}

std::string comment_on(Mode mode, const JudgedMove& move) {
    return say(mode, untranslated_comment(move));
}

Result<std::vector<Remark>> reasons_for(const Game& before, const JudgedMove& move,
                                        const Control& control) {
    const Mode mode = before.rules().mode;
    if (move.first) return {};
    if (move.verdict == Verdict::ForcedGuess || move.verdict == Verdict::PoorGuess)
        return exact_odds(before.position(), {.control = control}).map([&](const Odds& odds) {
            return reasons_for_guess(mode, before.position(), odds, move);
        });
    return explain_cell(mode, before.position(), move.better.value_or(move.target), before.flags(),
                        control)
        .map([](const std::optional<Explanation>& why) {
            return why ? why->steps : std::vector<Remark>{};
        });
}

std::string skill_line(Mode mode, const ReviewSummary& summary) {
    const int moves =
        summary.count(Verdict::Proven) + summary.count(Verdict::ForcedGuess) + summary.mistakes;
    const std::string played = counted(moves, "move", "moves");
    if (summary.mistakes == 0) return fmt::format("No mistakes in {}.", played);
    std::string line =
        fmt::format("{} in {}", counted(summary.mistakes, "mistake", "mistakes"), played);
    std::string_view separator = ": ";
    const auto add = [&](const std::string& part) {
        line += std::exchange(separator, ", ");
        line += part;
    };
    for (std::size_t technique = 0; technique < summary.missed.size(); ++technique)
        if (summary.missed[technique] > 0)
            add(fmt::format("{} avoidable by {}", summary.missed[technique],
                            missed_reasoning(static_cast<Technique>(technique))));
    if (const int poor = summary.count(Verdict::PoorGuess); poor > 0)
        add(counted(poor, "poor guess", "poor guesses"));
    return say(mode, line + '.');
}

std::string luck_line(const ReviewSummary& summary) {
    if (summary.guesses == 0) return "Nothing was left to chance.";
    const int forced = summary.count(Verdict::ForcedGuess);
    const std::string line = fmt::format(
        "The chance of surviving {} was {}",
        summary.guesses == 1 ? "the one guess" : fmt::format("the {} guesses", summary.guesses),
        percent(summary.survival));
    if (forced == 0 || forced == summary.guesses) return line + '.';
    return fmt::format("{}; for the forced {} alone, {}.", line, forced == 1 ? "one" : "ones",
                       percent(summary.forced_survival));
}

} // namespace trowel
