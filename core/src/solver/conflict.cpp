// Finds why no layout fits a position, and says it in words.

#include <fmt/format.h>

#include "board/cells.hpp"
#include "solver/analysis.hpp"
#include "solver/irreducible.hpp"
#include "text/counted.hpp"

namespace trowel::solver {

namespace {

/// "the 1 at 0,2, the 3 at 1,2 and the 2 at 1,3".
std::string name_numbers(const Position& position, const std::vector<Cell>& numbers) {
    constexpr std::size_t most_named = 12;
    const std::size_t named = std::min(numbers.size(), most_named);
    std::string names;
    for (std::size_t i = 0; i < named; ++i) {
        if (i > 0) names += i + 1 == numbers.size() ? " and " : ", ";
        names += fmt::format("the {} at {},{}", position.number(numbers[i]), numbers[i].row,
                             numbers[i].col);
    }
    if (named < numbers.size()) names += fmt::format(" and {} more", numbers.size() - named);
    return names;
}

/// `complete` is false if the search for the numbers gave up.
Conflict conflict_of(std::vector<Cell> numbers, std::string reason, bool complete = true) {
    if (!numbers.empty()) reason += " (row,column, counted from 0)";
    return {complete ? std::optional(std::move(numbers)) : std::nullopt,
            {"This position is impossible: " + reason, Error::Cause::Impossible}};
}

class ConflictSearch {
public:
    ConflictSearch(const Position& position, const SolveOptions& options)
        : position_(position),
          given_(given_constraints(position, options)),
          counter_(given_.geometry()),
          budget_(default_budget, options.control.stop),
          trusts_flags_(!options.known_mines.empty()) {}

    Conflict run() {
        if (auto conflict = broken_number()) return *conflict;
        Constraints constraints = given_;
        if (!constraints.deduce() || !prove_in_patches(constraints, counter_, budget_))
            return clashing_numbers(*constraints.conflict());

        const std::vector<Clue> clues = constraints.clues();
        const LayoutCounts& counts =
            counter_.survey(CountQuery{clues, constraints.unknown()}, budget_);
        if (!counts.possible()) return clashing_numbers(counts.broken.front().spot);
        int least = position_.mines() - constraints.mines_left();
        int most = least + counts.sea;
        for (const Part& part : counts.parts) {
            least += part.least;
            most += part.most;
        }
        return wrong_total(least, most);
    }

private:
    [[nodiscard]] std::optional<Conflict> broken_number() const {
        for (const Cell cell : every_cell(position_.size())) {
            if (!position_.is_open(cell)) continue;
            const Clue clue = given_.clue(given_.geometry().spot(cell));
            const int flags = position_.number(cell) - clue.need;
            const int covered = flags + size_of(clue.cells);
            if (clue.need >= 0 && position_.number(cell) <= covered) continue;
            return conflict_of(
                {cell}, name_numbers(position_, {cell}) + " touches " +
                            (clue.need < 0 ? counted(flags, "flag", "flags")
                                           : counted(covered, "covered cell", "covered cells")));
        }
        return std::nullopt;
    }

    /// The fewest numbers around `centre` that no layout fits.
    std::optional<std::vector<Cell>> fewest_numbers(Spot centre, std::optional<int> mines) {
        const auto found = irreducible_near(
            given_.geometry(), centre, given_.clues(), budget_, [&](std::vector<Clue> some) {
                std::ranges::sort(some, {}, &Clue::spot);
                return !counter_.count(CountQuery{some, given_.unknown(), mines}, budget_)
                            .possible();
            });
        if (!found) return std::nullopt;
        return cells_of(given_.geometry(), *found);
    }

    Conflict clashing_numbers(Spot centre) {
        const char* const proviso = trusts_flags_ ? " if the flags are" : "";
        if (const auto numbers = fewest_numbers(centre, std::nullopt))
            return conflict_of(
                *numbers, fmt::format("{} cannot {} be right{}", name_numbers(position_, *numbers),
                                      numbers->size() == 2 ? "both" : "all", proviso));
        const std::vector<Cell> start{given_.geometry().cell(centre)};
        return conflict_of(start,
                           fmt::format("{} and the numbers linked to it cannot all be right{}",
                                       name_numbers(position_, start), proviso),
                           false);
    }

    Conflict wrong_total(int least, int most) {
        const int mines = position_.mines();
        const auto numbers = fewest_numbers(given_.geometry().spot({}), given_.mines_left());
        const char* const source = trusts_flags_ ? "numbers and flags" : "numbers";
        std::string message =
            fmt::format("the board has {}, but ", counted(mines, "mine", "mines"));
        if (mines < least)
            message += fmt::format("the {} need at least {}", source, with_commas(least));
        else if (mines > most)
            message += fmt::format("there is room for at most {}", with_commas(most));
        else
            message += fmt::format("the {} allow only more or fewer", source);
        if (numbers && !numbers->empty())
            message += fmt::format("; see {}", name_numbers(position_, *numbers));
        return conflict_of(numbers.value_or(std::vector<Cell>{}), message, numbers.has_value());
    }

    const Position& position_;
    Constraints given_;
    LayoutCounter counter_;
    Budget budget_;
    bool trusts_flags_;
};

} // namespace

Conflict explain_conflict(const Position& position, const SolveOptions& options) {
    return ConflictSearch(position, options).run();
}

} // namespace trowel::solver
