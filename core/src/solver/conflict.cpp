// Finds why no layout fits a position, and says it in words.

#include <fmt/format.h>

#include "board/cells.hpp"
#include "solver/analysis.hpp"
#include "solver/irreducible.hpp"
#include "text/translate.hpp"

namespace trowel::solver {

namespace {

/// "the 1 at 0,2, the 3 at 1,2 and the 2 at 1,3".
std::string name_numbers(const Position& position, const std::vector<Cell>& numbers) {
    constexpr std::size_t most_named = 12;
    const std::size_t named = std::min(numbers.size(), most_named);
    std::string names;
    for (std::size_t i = 0; i < named; ++i) {
        const Cell cell = numbers[i];
        // Translators: a number on the board, then its row and column.
        const std::string name = tr("the {} at {},{}", position.number(cell), cell.row, cell.col);
        if (i == 0)
            names = name;
        else
            names =
                i + 1 == numbers.size() ? tr("{} and {}", names, name) : tr("{}, {}", names, name);
    }
    if (named == numbers.size()) return names;
    // Translators: {1} is a list of numbers on the board.
    return trn("{1} and {0} more", "{1} and {0} more",
               static_cast<std::int64_t>(numbers.size() - named), names);
}

/// `complete` is false if the search for the numbers gave up.
Conflict conflict_of(std::vector<Cell> numbers, std::string reason, bool complete = true) {
    // Translators: {} is a sentence that names cells.
    if (!numbers.empty()) reason = tr("{} (row,column, counted from 0)", reason);
    return {complete ? std::optional(std::move(numbers)) : std::nullopt,
            {std::move(reason), Error::Cause::Impossible}};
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
            const int number = position_.number(cell);
            if (clue.need < 0)
                return conflict_of(
                    {cell}, trn("This position is impossible: the {1} at {2},{3} touches {0} flag",
                                "This position is impossible: the {1} at {2},{3} touches {0} flags",
                                flags, number, cell.row, cell.col));
            return conflict_of(
                {cell},
                trn("This position is impossible: the {1} at {2},{3} touches {0} covered cell",
                    "This position is impossible: the {1} at {2},{3} touches {0} covered cells",
                    covered, number, cell.row, cell.col));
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
        if (const auto numbers = fewest_numbers(centre, std::nullopt))
            return conflict_of(*numbers, why_numbers_clash(*numbers));
        const std::vector<Cell> start{given_.geometry().cell(centre)};
        const std::string name = name_numbers(position_, start);
        return conflict_of(start,
                           trusts_flags_ ? tr("This position is impossible: {} and the numbers "
                                              "linked to it cannot all be right if the flags are",
                                              name)
                                         : tr("This position is impossible: {} and the numbers "
                                              "linked to it cannot all be right",
                                              name),
                           false);
    }

    [[nodiscard]] std::string why_numbers_clash(const std::vector<Cell>& numbers) const {
        const std::string names = name_numbers(position_, numbers);
        if (numbers.size() == 2)
            // Translators: {} is a list such as "the 1 at 0,2 and the 3 at 1,2".
            return trusts_flags_
                       ? tr("This position is impossible: {} cannot both be right if the flags are",
                            names)
                       : tr("This position is impossible: {} cannot both be right", names);
        return trusts_flags_
                   ? tr("This position is impossible: {} cannot all be right if the flags are",
                        names)
                   : tr("This position is impossible: {} cannot all be right", names);
    }

    Conflict wrong_total(int least, int most) {
        const auto numbers = fewest_numbers(given_.geometry().spot({}), given_.mines_left());
        std::string reason = why_total_is_wrong(least, most);
        if (numbers && !numbers->empty())
            // Translators: a sentence, then a list of numbers on the board.
            reason = tr("{}; see {}", reason, name_numbers(position_, *numbers));
        return conflict_of(numbers.value_or(std::vector<Cell>{}), reason, numbers.has_value());
    }

    [[nodiscard]] std::string why_total_is_wrong(int least, int most) const {
        const int mines = position_.mines();
        if (mines < least && trusts_flags_)
            return trn("This position is impossible: the board has {} mine, but the numbers and "
                       "flags need at least {}",
                       "This position is impossible: the board has {} mines, but the numbers and "
                       "flags need at least {}",
                       mines, with_commas(least));
        if (mines < least)
            return trn("This position is impossible: the board has {} mine, but the numbers need "
                       "at least {}",
                       "This position is impossible: the board has {} mines, but the numbers need "
                       "at least {}",
                       mines, with_commas(least));
        if (mines > most)
            return trn("This position is impossible: the board has {} mine, but there is room for "
                       "at most {}",
                       "This position is impossible: the board has {} mines, but there is room for "
                       "at most {}",
                       mines, with_commas(most));
        if (trusts_flags_)
            return trn("This position is impossible: the board has {} mine, but the numbers and "
                       "flags allow only more or fewer",
                       "This position is impossible: the board has {} mines, but the numbers and "
                       "flags allow only more or fewer",
                       mines);
        return trn("This position is impossible: the board has {} mine, but the numbers allow only "
                   "more or fewer",
                   "This position is impossible: the board has {} mines, but the numbers allow "
                   "only more or fewer",
                   mines);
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
