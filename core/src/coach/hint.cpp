#include "coach/hint.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "board/cells.hpp"
#include "text/words.hpp"

namespace trowel {

namespace {

/// The smallest block of the board that holds these numbers and their neighbours.
std::vector<Cell> block_around(Size size, const std::vector<Cell>& cells) {
    const auto [top, bottom] = std::ranges::minmax(cells, {}, &Cell::row);
    const auto [left, right] = std::ranges::minmax(cells, {}, &Cell::col);
    std::vector<Cell> block;
    for (int row = top.row - 1; row <= bottom.row + 1; ++row)
        for (int col = left.col - 1; col <= right.col + 1; ++col)
            if (size.contains({row, col})) block.push_back({row, col});
    return block;
}

/// What to do with the ringed numbers, without giving the answer away.
std::string nudge(const Position& position, const Explanation& explanation) {
    const std::vector<Cell>& clues = explanation.steps[explanation.key_step].highlights.clues;
    switch (explanation.proof.technique) {
    case Technique::Count:
        if (position.number(clues.front()) == 0) return "What does the ringed <zero> tell you?";
        return fmt::format("Look at the ringed {}. Can you tell where its {}?",
                           position.number(clues.front()),
                           position.number(clues.front()) == 1 ? "<mine> is" : "<mines> are");
    case Technique::Pair:
        if (const PatternMatch* match = explanation.key_pattern())
            return fmt::format(
                "The ringed numbers make the {} pattern{}.", name_of(match->pattern),
                match->reduced ? ", once you take away the <mines> that you can already find" : "");
        return "Compare the two ringed numbers. Which <cells> do they share?";
    case Technique::Chain:
        return fmt::format("You need all {} ringed numbers together.", clues.size());
    case Technique::Total: break;
    }
    if (clues.empty()) return "Count the <mines> that are left to find.";
    return fmt::format("Count the <mines> that are left to find. How many must be beside the "
                       "ringed {}?",
                       clues.size() == 1 ? "number" : "numbers");
}

class HintWriter {
public:
    HintWriter(const Situation& situation, Strength strength, SolveOptions options)
        : situation_(situation),
          position_(situation.position),
          strength_(strength),
          options_(std::move(options)) {
        if (situation.trust_flags) options_.known_mines = situation.flags;
    }

    Result<Hint> write() {
        const auto odds = odds_confirming_flags(position_, situation_.flags, options_);
        if (!odds) return tl::unexpected(odds.error());
        hint_.exact = odds->exact;

        std::vector<Cell> wrong = situation_.flags;
        std::erase_if(wrong,
                      [&](Cell flag) { return !std::ranges::binary_search(odds->safe, flag); });
        const std::optional<Cell> crowded = wrong.empty() ? crowded_number() : std::nullopt;
        if (crowded) {
            tell_crowded(*crowded);
            return std::move(hint_);
        }
        auto proof =
            if_within_budget(wrong.empty() ? prove_any_safe(position_, situation_.focus, options_)
                                           : prove(position_, closest(wrong), options_));
        if (!proof) return tl::unexpected(proof.error());
        if (*proof) {
            tell_proof(std::move(**proof), !wrong.empty());
        } else {
            const auto choice = best_move(position_, strength_, options_);
            if (!choice) return tl::unexpected(choice.error());
            tell_choice(*choice, *odds);
        }
        return std::move(hint_);
    }

private:
    void add(std::string_view text, Highlights highlights = {}) {
        hint_.steps.push_back({say(situation_.mode, text), std::move(highlights)});
    }

    [[nodiscard]] Cell closest(const std::vector<Cell>& cells) const {
        return std::ranges::min(cells, {},
                                [&](Cell cell) { return distance(cell, situation_.focus); });
    }

    /// A number with too many flags shows that one is wrong, even when no one can say which.
    [[nodiscard]] std::optional<Cell> crowded_number() const {
        Grid<std::int8_t> flags_around(position_.size());
        std::vector<Cell> crowded;
        for (const Cell flag : situation_.flags)
            for (const Cell near : position_.size().neighbours(flag))
                if (position_.is_open(near) && ++flags_around[near] > position_.number(near))
                    crowded.push_back(near);
        return crowded.empty() ? std::nullopt : std::optional(closest(crowded));
    }

    void tell_crowded(Cell number) {
        Highlights shown{.clues = {number}};
        std::ranges::copy_if(
            situation_.flags, std::back_inserter(shown.wrong_flags), [&](Cell flag) {
                return distance(flag, number) == 1 &&
                       std::ranges::find(options_.known_mines, flag) == options_.known_mines.end();
            });
        hint_.kind = HintKind::WrongFlag;
        add("One of your <flags> is wrong.");
        add("Look in the shaded area.", {.area = block_around(position_.size(), {number})});
        add(fmt::format("Count the <flags> around the ringed {}.", position_.number(number)),
            {.clues = {number}});
        hint_.nudges = hint_.steps.size();
        add(fmt::format("The ringed {} has too many <flags> around it, so the outlined <flags> "
                        "cannot all be right.",
                        position_.number(number)),
            std::move(shown));
    }

    void tell_proof(Proof proof, bool wrong_flag) {
        const Cell cell = proof.cell;
        Explanation explanation =
            explain(situation_.mode, position_, std::move(proof), options_.known_mines);
        const std::vector<Cell>& clues = explanation.steps[explanation.key_step].highlights.clues;
        std::vector<Cell> landmarks = clues;
        if (clues.empty() || distance(clues.front(), cell) > 1) landmarks.push_back(cell);

        hint_.kind = wrong_flag ? HintKind::WrongFlag : HintKind::SafeCell;
        hint_.choice = {cell, 0};
        add(wrong_flag ? "One of your <flags> is wrong."
                       : "There is a safe <cell> to <open>. You do not need to guess.");
        add("Look in the shaded area.", {.area = block_around(position_.size(), landmarks)});
        add(nudge(position_, explanation), {.clues = clues});
        hint_.nudges = hint_.steps.size();
        if (wrong_flag) {
            Remark& last = explanation.steps.back();
            last.text += say(situation_.mode, " Take the outlined <flag> away.");
            last.highlights.wrong_flags = {cell};
        }
        std::ranges::copy(explanation.steps, std::back_inserter(hint_.steps));
        hint_.explanation = std::move(explanation);
    }

    void tell_choice(const std::optional<Choice>& choice, const Odds& odds) {
        hint_.choice = choice;
        if (!choice) {
            add("Every safe <cell> has been <opened>. Only <mines> are left.");
        } else if (choice->risk == 0) {
            hint_.kind = HintKind::SafeCell;
            add("There is a safe <cell> to <open>. You do not need to guess.");
            add("The ticked <cell> is safe, but the reason is too long to tell.",
                {.safe = {choice->cell}});
        } else if (situation_.safe_start) {
            hint_.kind = HintKind::SafeCell;
            hint_.choice->risk = 0;
            add("Start anywhere: the first <cell> that you <open> is always safe.");
            add("The starred <cell> is a good place to start.", {.guess = choice->cell});
        } else {
            hint_.kind = HintKind::Guess;
            add(!odds.exact
                    ? "This position is too hard to work out fully, and no safe <cell> turned up."
                : situation_.untouched()
                    ? "There are no numbers yet, so the first <cell> has to be a guess."
                    : "No <cell> is certainly safe, so you have to guess.");
            add(recommend(*choice, odds), {.guess = choice->cell});
        }
    }

    [[nodiscard]] std::string recommend(Choice choice, const Odds& odds) const {
        std::string text = fmt::format(
            "The starred <cell> is the best guess. The chance that it is <a mine> is {}{}.",
            odds.exact ? "" : "roughly ", percent(choice.risk));
        if (percent(safest_cell(position_, odds).risk) != percent(choice.risk))
            text +=
                " Another <cell> is safer for now, but this one gives a better chance of winning.";
        if (std::ranges::find(situation_.flags, choice.cell) != situation_.flags.end())
            text += " Nothing proves that your <flag> there is right.";
        return text;
    }

    const Situation& situation_;
    const Position& position_;
    Strength strength_;
    SolveOptions options_;
    Hint hint_;
};

} // namespace

Result<Hint> hint_for(const Situation& situation, const Control& control, Strength strength,
                      std::int64_t budget) {
    return HintWriter(situation, strength, {.budget = budget, .control = control}).write();
}

Result<HintInWords> hint_in_words(const Position& position, const HintOptions& options) {
    Situation situation{options.mode, position, options.flags, options.focus};
    std::erase_if(situation.flags, [&](Cell flag) {
        return !position.size().contains(flag) || position.is_open(flag);
    });
    return hint_for(situation, options.control);
}

} // namespace trowel
