#include "coach/sentences.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "text/words.hpp"

namespace trowel {

namespace {

using Kind = Step::Kind;

/// Collects the sentences of a line.
class Line {
public:
    template <class... Values>
    void add(std::string_view sentence, const Values&... values) {
        if (!text_.empty()) text_ += ' ';
        text_ += fmt::format(fmt::runtime(sentence), values...);
    }
    /// The count is the sentence's {0}.
    template <class... Values>
    void add_counted(std::ptrdiff_t count, std::string_view one, std::string_view many,
                     const Values&... values) {
        add(count == 1 ? one : many, count, values...);
    }
    [[nodiscard]] std::string in(Mode mode) const { return say(mode, text_); }

private:
    std::string text_;
};

void add_verdict(Line& line, const Step& step) {
    const auto cells = std::ssize(step.cells);
    if (cells == 0) return;
    if (step.depth == 0 && step.mine)
        line.add_counted(cells, "So the framed <cell> is <a mine>.",
                         "So the framed <cells> are <mines>.");
    else if (step.depth == 0)
        line.add_counted(cells, "So the framed <cell> is safe.", "So the framed <cells> are safe.");
    else if (step.mine)
        line.add_counted(cells, "So the framed <cell> would be <a mine>.",
                         "So the framed <cells> would be <mines>.");
    else
        line.add_counted(cells, "So the framed <cell> would be safe.",
                         "So the framed <cells> would be safe.");
}

void add_one_number(Line& line, const Step& step) {
    const int number = step.numbers.front().number;
    if (step.kind == Kind::TooMany)
        line.add("But then the ringed {} would touch too many <mines>: {}.", number,
                 number - step.need);
    else if (step.kind == Kind::TooFew && step.need == number && step.room == 0)
        line.add("But then the ringed {} would touch no <mine> at all.", number);
    else if (step.kind == Kind::TooFew)
        line.add("But then the ringed {} would touch too few <mines>: {} at most.", number,
                 number - step.need + step.room);
    else if (number == 0)
        line.add("A <zero> has no <mines> around it.");
    else if (step.kind == Kind::Satisfied && step.depth > 0)
        line.add_counted(number, "Then the ringed {0} would have its <mine>.",
                         "Then the ringed {0} would have all its <mines>.");
    else if (step.kind == Kind::Satisfied)
        line.add_counted(number, "The ringed {0} already touches its <mine>.",
                         "The ringed {0} already touches all its <mines>.");
    else if (step.need < number)
        line.add_counted(
            step.need, "The ringed {1} needs {0} more <mine>, with just {0} <cell> left.",
            "The ringed {1} needs {0} more <mines>, with just {0} <cells> left.", number);
    else
        line.add_counted(number, "The ringed {0} has just {0} <cell> for its <mine>.",
                         "The ringed {0} has just {0} <cells> for its <mines>.");
}

void add_pair(Line& line, const Step& step) {
    const Group& group = step.groups.front();
    const int first = group.source.number;
    const int second = step.numbers.front().number;
    const bool more = group.source.need < first;
    if (step.pattern)
        line.add(step.pattern->reduced ? "This hides a {} pattern." : "This is the {} pattern.",
                 name_of(step.pattern->pattern));
    if (group.at_least && more)
        line.add_counted(group.mines, "The {1} (A) needs {0} more <mine> in the shaded area.",
                         "The {1} (A) needs {0} more <mines> in the shaded area.", first);
    else if (group.at_least)
        line.add_counted(group.mines, "The {1} (A) has its <mine> in the shaded area.",
                         "The {1} (A) has its <mines> in the shaded area.", first);
    else if (more)
        line.add_counted(group.mines, "The {1} (A) allows only {0} more <mine> in the shaded area.",
                         "The {1} (A) allows only {0} more <mines> in the shaded area.", first);
    else
        line.add_counted(group.mines, "The {1} (A) allows only {0} <mine> in the shaded area.",
                         "The {1} (A) allows only {0} <mines> in the shaded area.", first);

    if (step.kind == Kind::Satisfied)
        line.add("That satisfies the {} (B).", second);
    else if (step.kind == Kind::TooMany)
        line.add("But then the {} (B) would touch too many: {}.", second,
                 second - step.need + group.mines);
    else if (step.kind == Kind::TooFew)
        line.add("But then the {} (B) would touch too few: {} at most.", second,
                 second - step.need + group.mines + step.room);
    else
        line.add(step.need < second ? "The {} (B) needs {} more." : "The {} (B) needs {}.", second,
                 step.need);
}

void add_group(Line& line, const Group& group) {
    const Demand& source = group.source;
    if (source.need < source.number)
        line.add_counted(source.need, "The ringed {1} needs {0} more <mine>.",
                         "The ringed {1} needs {0} more <mines>.", source.number);
    else
        line.add_counted(source.need, "The ringed {0} needs {0} <mine>.",
                         "The ringed {0} needs {0} <mines>.");
    if (group.exact()) return line.add("So the shaded group holds exactly {}.", group.mines);
    if (!group.at_least) return line.add("So the shaded group holds at most {}.", group.mines);
    line.add_counted(source.need - group.mines, "It has just {0} <cell> outside the shaded group.",
                     "It has just {0} <cells> outside the shaded group.");
    line.add("So that group holds at least {}.", group.mines);
}

/// Returns the sum.
int add_sum(Line& line, const std::vector<Group>& groups) {
    std::vector<int> terms;
    int sum = 0;
    for (const Group& group : groups)
        sum += terms.emplace_back(group.mines);
    const bool exact = std::ranges::all_of(groups, &Group::exact);
    const bool at_least = groups.front().at_least;
    const std::size_t most_terms_spaced = exact ? 3 : 2;
    if (groups.size() == 1)
        line.add(exact      ? "The group holds {}."
                 : at_least ? "The group holds at least {}."
                            : "The group holds at most {}.",
                 sum);
    else
        line.add(exact      ? "The groups hold {} = {}."
                 : at_least ? "The groups hold at least {} = {}."
                            : "The groups hold at most {} = {}.",
                 fmt::to_string(fmt::join(terms, terms.size() > most_terms_spaced ? "+" : " + ")),
                 sum);
    return sum;
}

void add_sum_around_number(Line& line, const Step& step) {
    const int number = step.numbers.front().number;
    const int touched = number - step.need + add_sum(line, step.groups);
    if (step.kind == Kind::Satisfied)
        line.add("That satisfies the ringed {}.", number);
    else if (step.kind == Kind::TooMany)
        line.add("But then the ringed {} would touch too many <mines>: {}.", number, touched);
    else if (step.kind == Kind::TooFew)
        line.add("But then the ringed {} would touch too few <mines>: {} at most.", number,
                 touched + step.room);
    else
        line.add("That leaves the ringed {} short by {}.", number, number - touched);
}

void add_total(Line& line, const Step& step, int supposed) {
    if (step.need < 0) return line.add("But that takes more <mines> than are left.");
    if (supposed > 0)
        line.add_counted(step.need, "After the {1} supposed, {0} is left.",
                         "After the {1} supposed, {0} are left.", supposed);
    else
        line.add_counted(step.need, "There is {0} <mine> left.", "There are {0} <mines> left.");
    const int sum = step.groups.empty() ? 0 : add_sum(line, step.groups);
    if (step.kind == Kind::TooMany)
        line.add("That is too many.");
    else if (step.kind == Kind::TooFew && step.room == 0)
        line.add("There is no room for the rest.");
    else if (step.kind == Kind::TooFew)
        line.add_counted(step.room, "The {1} others cannot fit in the {0} remaining <cell>.",
                         "The {1} others cannot fit in the {0} remaining <cells>.",
                         step.need - sum);
    else if (step.kind == Kind::Satisfied && sum > 0)
        line.add("That leaves none for elsewhere.");
    else if (sum > 0)
        line.add("That leaves {} for elsewhere.", step.room);
    else if (step.kind == Kind::Cornered)
        line.add("Just as many <cells> remain.");
}

void add_inference(Line& line, const Step& step, const StepContext& context) {
    if (step.numbers.empty())
        add_total(line, step, context.supposed_mines);
    else if (step.numbers.size() > 1)
        line.add(step.mine
                     ? "Each ringed number touches only as many <covered> <cells> as it shows."
                     : "Each ringed number now has all its <mines>.");
    else if (step.groups.empty())
        add_one_number(line, step);
    else if (step.is_pair())
        add_pair(line, step);
    else
        add_sum_around_number(line, step);
}

void add_long_pattern(Line& line, const PatternMatch& match) {
    line.add(match.reduced ? "This hides a {} pattern." : "This is the {} pattern.",
             name_of(match.pattern));
    line.add(match.pattern == Pattern::OneTwoOne
                 ? "The middle number needs 2 <mines>, but two side by side would overfill an end "
                   "number."
                 : "Each middle number needs 2, and can share only 1 with its end number.");
}

void add_supposition(Line& line, const Step& step) {
    if (step.depth > 1)
        line.add(step.mine ? "Now suppose also that the framed <cell> is <a mine>."
                           : "Now suppose also that the framed <cell> is safe.");
    else
        line.add(step.mine ? "Suppose that the framed <cell> is <a mine>."
                           : "Suppose that the framed <cell> is safe.");
}

} // namespace

std::string line_for(Mode mode, const Step& step, const StepContext& context) {
    const int mines = context.total_mines;
    const Callback callback = context.callback;
    Line line;
    if (callback == Callback::Premise) line.add("This comes back to the supposed <cell>.");
    if (callback == Callback::Earlier) line.add("This comes back to an earlier <cell>.");
    switch (step.kind) {
    case Kind::Suppose: add_supposition(line, step); return line.in(mode);
    case Kind::Reject:
        line.add(step.depth > 0 ? "That cannot be, so take back the latest supposition."
                                : "That cannot be, so what we supposed at the start was wrong.");
        break;
    case Kind::Group: add_group(line, step.groups.back()); break;
    case Kind::MinesLeft:
        line.add_counted(mines, "The <board> has {0} <mine>.", "The <board> has {0} <mines>.");
        if (step.need == mines)
            line.add("None is proved yet.");
        else
            line.add("Take away the {} proved so far, and that leaves {}.", mines - step.need,
                     step.need);
        break;
    case Kind::LongPattern: add_long_pattern(line, *step.pattern); break;
    case Kind::Counted:
        line.add("This part is too long to show. Trowel counted every layout, and they all agree.");
        break;
    default: add_inference(line, step, context); break;
    }
    add_verdict(line, step);
    return line.in(mode);
}

std::string nudge_for(Mode mode, const Position& position, Technique technique,
                      const Reasoning& reasoning) {
    const std::vector<Cell>& clues = reasoning.key_clues;
    const auto& pattern = reasoning.key_pattern;
    Line line;
    if (technique == Technique::Total) {
        line.add("Count the <mines> that are left to find.");
        if (!clues.empty())
            line.add_counted(std::ssize(clues), "How many must be beside the ringed number?",
                             "How many must be beside the ringed numbers?");
    } else if (pattern) {
        line.add(pattern->reduced ? "The ringed numbers make the {} pattern, once you take away "
                                    "the <mines> that you can already find."
                                  : "The ringed numbers make the {} pattern.",
                 name_of(pattern->pattern));
    } else if (clues.size() > 2) {
        line.add("You need all {} ringed numbers together.", clues.size());
    } else if (clues.size() == 2) {
        line.add("Compare the two ringed numbers. Which <cells> do they share?");
    } else if (const int number = position.number(clues.front()); number == 0) {
        line.add("What does the ringed <zero> tell you?");
    } else {
        line.add_counted(number, "Look at the ringed {0}. Can you tell where its <mine> is?",
                         "Look at the ringed {0}. Can you tell where its <mines> are?");
    }
    return line.in(mode);
}

std::string gist_for(Mode mode, const Position& position, Technique technique,
                     const Reasoning& reasoning) {
    Line line;
    if (technique == Technique::Total)
        line.add("The <mines> that were left could not have fitted otherwise.");
    else if (reasoning.key_pattern)
        line.add("The ringed numbers show it by the {} pattern.",
                 name_of(reasoning.key_pattern->pattern));
    else if (reasoning.key_clues.size() == 1)
        line.add_counted(position.number(reasoning.key_clues.front()),
                         "The ringed {0} had no other place for its <mine>.",
                         "The ringed {0} had no other place for its <mines>.");
    else
        line.add("The ringed numbers could not all be right otherwise.");
    return line.in(mode);
}

std::string line_for(Mode mode, const Layouts& layouts, bool starred) {
    const auto all = std::ssize(layouts.mines);
    const auto mined = std::ranges::count_if(layouts.mines, [&](const std::vector<Cell>& mines) {
        return std::ranges::binary_search(mines, layouts.counted);
    });
    Line line;
    line.add("Just these {} layouts fit, all equally likely.", all);
    line.add(starred ? "The starred <cell> is <a mine> in {} of them."
                     : "The outlined <cell> is <a mine> in {} of them.",
             mined);
    line.add("Its risk is {} in {}.", mined, all);
    return line.in(mode);
}

} // namespace trowel
