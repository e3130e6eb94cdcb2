#include "coach/sentences.hpp"

#include <algorithm>
#include <cctype>

#include <fmt/format.h>

#include "coach/argument.hpp"
#include "text/counted.hpp"

namespace trowel {

namespace {

std::string capitalised(std::string text) {
    text.front() = static_cast<char>(std::toupper(text.front()));
    return text;
}

std::string some_mines(int count, bool more = false) {
    return more ? counted(count, "more <mine>", "more <mines>")
                : counted(count, "<mine>", "<mines>");
}

std::string the_cells(std::string_view marked, std::size_t count) {
    return fmt::format("the {} {}", marked, count == 1 ? "<cell>" : "<cells>");
}

class Teller {
public:
    explicit Teller(const StepToTell& subject) : subject_(subject), step_(subject.step) {
        if (subject.pattern)
            numbers_ = subject.pattern->numbers;
        else
            for (const Cell clue : step_.clues)
                numbers_.push_back(subject.before.demand(subject.position, clue));
        const auto unproved = [&](Cell cell) {
            return !subject.before.mines.contains(cell) && !subject.before.safe.contains(cell);
        };
        std::ranges::copy_if(step_.safe, std::back_inserter(shown_.safe), unproved);
        std::ranges::copy_if(step_.mines, std::back_inserter(shown_.mines), unproved);
        show_numbers();
    }

    Remark tell() {
        std::string text = step_.technique == Technique::Count   ? count()
                           : step_.technique == Technique::Total ? total()
                                                                 : several_numbers();
        return {std::move(text), std::move(shown_)};
    }

private:
    void show_numbers() {
        std::set<Cell> around;
        for (const Demand& demand : numbers_) {
            shown_.clues.push_back(demand.clue);
            for (const Cell near : subject_.position.size().neighbours(demand.clue))
                around.insert(near);
        }
        const auto matters = [&](Cell cell) {
            return step_.technique == Technique::Total || around.contains(cell);
        };
        std::ranges::copy_if(subject_.before.mines, std::back_inserter(shown_.found_mines),
                             matters);
        std::ranges::copy_if(subject_.before.safe, std::back_inserter(shown_.found_safe), matters);
    }

    /// The number's letter. Letters are handed out in the order in which the text needs them.
    char letter(int number) {
        const Cell clue = numbers_[number].clue;
        const auto badge = std::ranges::find(shown_.badges, clue, &Badge::cell);
        if (badge != shown_.badges.end()) return badge->letter;
        shown_.badges.push_back({clue, static_cast<char>('A' + shown_.badges.size())});
        return shown_.badges.back().letter;
    }

    std::string name(int number) {
        return fmt::format("the {} ({})", numbers_[number].number, letter(number));
    }

    /// "the 3 (A) needs 1 more mine", or "A and B need 2 mines between them".
    std::string needs(const Team& team, bool only = false) {
        const bool more = std::ranges::any_of(
            team.members, [&](int i) { return numbers_[i].need != numbers_[i].number; });
        const std::string amount = (only ? "only " : "") + some_mines(team.need, more);
        if (team.members.size() == 1)
            return fmt::format("{} needs {}", name(team.members.front()), amount);
        return fmt::format("{} need {} between them", letters(team), amount);
    }

    std::string letters(const Team& team) {
        std::string list;
        for (const int member : team.members) {
            if (!list.empty()) list += member == team.members.back() ? " and " : ", ";
            list += letter(member);
        }
        return list;
    }

    [[nodiscard]] std::string ticked_are_safe() const {
        return the_cells("ticked", shown_.safe.size()) +
               (shown_.safe.size() == 1 ? " is safe" : " are safe");
    }

    [[nodiscard]] std::string crossed_are_mines() const {
        return the_cells("crossed", shown_.mines.size()) +
               (shown_.mines.size() == 1 ? " is <a mine>" : " are <mines>");
    }

    [[nodiscard]] std::string verdict() const {
        if (shown_.mines.empty()) return ticked_are_safe();
        if (shown_.safe.empty()) return crossed_are_mines();
        return crossed_are_mines() + " and " + ticked_are_safe();
    }

    [[nodiscard]] std::string count() const {
        const Demand& demand = numbers_.front();
        if (demand.number == 0)
            return fmt::format("A <zero> has no <mines> around it, so {}.", verdict());
        if (demand.need == 0)
            return fmt::format("The ringed {} already touches {}, so {}.", demand.number,
                               demand.number == 1 ? "its <mine>"
                               : demand.number == 2
                                   ? "both its <mines>"
                                   : fmt::format("all {} of its <mines>", demand.number),
                               verdict());
        if (demand.need == demand.number && shown_.found_safe.empty())
            return fmt::format("The ringed {} touches only {}, so {}.", demand.number,
                               counted(demand.number, "<covered> <cell>", "<covered> <cells>"),
                               verdict());
        return fmt::format("The ringed {} needs {} and has only {} left for {}, so {}.",
                           demand.number, some_mines(demand.need, demand.need != demand.number),
                           counted(demand.need, "<cell>", "<cells>"),
                           demand.need == 1 ? "it" : "them", verdict());
    }

    std::string several_numbers() {
        if (numbers_.size() > step_.clues.size()) return pattern_name() + long_pattern();
        if (const auto comparison = find_comparison(numbers_, subject_.needed))
            return pattern_name() + compare(*comparison);
        constexpr std::size_t most_to_follow = 8;
        if (subject_.needed.size() == 1 && numbers_.size() <= most_to_follow) {
            const Cell cell = *subject_.needed.begin();
            const bool mine = std::ranges::binary_search(step_.mines, cell);
            if (const auto refutation = find_refutation(numbers_, cell, !mine))
                return refute(*refutation, cell, mine);
        }
        shade_undecided();
        return fmt::format("Try the ways to put <mines> in the shaded <cells> so that every ringed "
                           "number is right. In all of them, {}.",
                           verdict());
    }

    [[nodiscard]] std::string pattern_name() const {
        if (!subject_.pattern) return "";
        return fmt::format(
            fmt::runtime(subject_.pattern->reduced
                             ? "Take away the <mines> already found, and this is the {} pattern. "
                             : "This is the {} pattern. "),
            name_of(subject_.pattern->pattern));
    }

    std::string long_pattern() {
        const bool short_one = numbers_.size() == 3;
        const std::set<Cell>& first = numbers_[1].cells;
        const std::set<Cell>& last = numbers_[numbers_.size() - 2].cells;
        shown_.mines.clear();
        if (short_one)
            shown_.mines = {*first.begin(), *first.rbegin()};
        else
            std::ranges::set_intersection(first, last, std::back_inserter(shown_.mines));
        std::set<Cell> ends = numbers_.front().cells;
        ends.insert(numbers_.back().cells.begin(), numbers_.back().cells.end());
        shown_.safe.clear();
        std::ranges::set_difference(ends, shown_.mines, std::back_inserter(shown_.safe));
        return fmt::format(
            "{} Each end number then has its <mine>, so {}.",
            short_one ? "The middle number needs 2 <mines> in its 3 <cells>. Side by side they "
                        "would be too many for an end number, so they are in the crossed <cells>."
                      : "Each middle number needs 2 <mines> in its 3 <cells>, and can share only 1 "
                        "with the end number beside it, so the crossed <cells> are <mines>.",
            ticked_are_safe());
    }

    std::string compare(const Comparison& teams) {
        shown_.area = teams.shared;
        shown_.mines = teams.mines;
        shown_.safe = teams.safe;
        const std::string shaded = the_cells("shaded", teams.shared.size());
        const auto verb = [](const Team& team, const char* one, const char* many) {
            return team.members.size() == 1 ? one : many;
        };
        if (teams.mines.empty()) {
            const std::string first = capitalised(needs(teams.larger));
            return fmt::format("{}, which must be in {}. {} and {} those <cells> too, so {}.",
                               first, shaded, capitalised(needs(teams.smaller, true)),
                               verb(teams.smaller, "touches", "touch"), ticked_are_safe());
        }
        const bool has_safe = !teams.safe.empty();
        const std::string first = capitalised(needs(teams.smaller, has_safe));
        const std::string second = capitalised(needs(teams.larger));
        std::string text = fmt::format(
            "{}, so {} {} {}. {} and {} just {}, so {}.", first, shaded,
            teams.shared.size() == 1 ? "holds" : "hold",
            fmt::format(fmt::runtime(has_safe ? "{} at most" : "exactly {}"), teams.smaller.need),
            second, verb(teams.larger, "has", "have"),
            counted(std::ssize(teams.mines), "other <cell>", "other <cells>"), crossed_are_mines());
        if (has_safe)
            text += fmt::format(" That leaves {} for {}, which is all that {} {}, so {}.",
                                some_mines(teams.smaller.need), shaded, letters(teams.smaller),
                                verb(teams.smaller, "needs", "need"), ticked_are_safe());
        return text;
    }

    std::string refute(const Refutation& refutation, Cell cell, bool mine) {
        shown_.mines.clear();
        shown_.safe.clear();
        (mine ? shown_.mines : shown_.safe).push_back(cell);
        std::string text = mine ? "Suppose the crossed <cell> were safe."
                                : "Suppose the ticked <cell> were <a mine>.";
        for (const Refutation::Link& link : refutation.links) {
            const std::string who = name(link.number);
            if (&link == &refutation.links.back())
                text += fmt::format(" But then {} would have too {} <mines>.", who,
                                    link.full ? "many" : "few");
            else if (link.full)
                text += fmt::format(
                    " Then {} would have enough <mines>, so its other <cells> would be safe.", who);
            else
                text +=
                    fmt::format(" Then {} would need <a mine> in every <cell> it has left.", who);
        }
        return text + fmt::format(" So {}.", verdict());
    }

    /// Shades the numbers' cells, and returns them.
    std::set<Cell> shade_undecided() {
        std::set<Cell> cells;
        for (const Demand& demand : numbers_)
            cells.insert(demand.cells.begin(), demand.cells.end());
        shown_.area.assign(cells.begin(), cells.end());
        return cells;
    }

    std::string total() {
        const int left = subject_.position.mines() - static_cast<int>(subject_.before.mines.size());
        if (left == 0) return fmt::format("There are no <mines> left to find, so {}.", verdict());
        const std::string there_are =
            fmt::format("There {} {} left to find", left == 1 ? "is" : "are", some_mines(left));
        if (numbers_.empty())
            return fmt::format("{} and just as many <cells> to hide in, so {}.", there_are,
                               verdict());

        const std::set<Cell> touched = shade_undecided();
        const bool one = numbers_.size() == 1;
        const auto outside = [&](const std::vector<Cell>& cells) {
            std::vector<Cell> rest;
            std::ranges::set_difference(cells, touched, std::back_inserter(rest));
            return rest;
        };
        if (auto safe = outside(shown_.safe); std::ranges::includes(safe, subject_.needed)) {
            shown_.safe = std::move(safe);
            shown_.mines.clear();
            return fmt::format("{}, and the ringed {} {} in the shaded <cells>. That leaves none "
                               "for anywhere else, so {}.",
                               there_are, one ? "number needs" : "numbers need",
                               left == 1   ? "it"
                               : left == 2 ? "both"
                                           : "them all",
                               verdict());
        }
        if (auto mines = outside(shown_.mines); std::ranges::includes(mines, subject_.needed)) {
            shown_.mines = std::move(mines);
            shown_.safe.clear();
            return fmt::format("{}, but the ringed {} only {} in the shaded <cells>, so {}.",
                               there_are, one ? "number allows" : "numbers allow",
                               left - std::ssize(shown_.mines), verdict());
        }
        return fmt::format(
            "{}. Try the ways to place exactly that many so that every ringed number "
            "is right. In all of them, {}.",
            there_are, verdict());
    }

    const StepToTell& subject_;
    const Deduction& step_;
    std::vector<Demand> numbers_;
    Highlights shown_;
};

} // namespace

Remark tell_step(const StepToTell& subject) {
    return Teller(subject).tell();
}

} // namespace trowel
