#include "solver/conflict.hpp"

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

struct Culprits {
    std::vector<Cell> numbers;
    std::string reason;
    bool complete = true;
};

class ConflictSearch {
public:
    ConflictSearch(const Position& position, const SolveOptions& options)
        : position_(position),
          given_(given_field(position, options)),
          census_(given_.geometry()),
          budget_(default_budget, options.control.stop),
          trusts_flags_(!options.known_mines.empty()) {}

    Culprits run() {
        if (auto conflict = broken_number()) return *conflict;
        Field field = given_;
        if (!field.deduce()) return clashing_numbers(*field.conflict());
        if (!prove_in_patches(field, census_, budget_)) return clashing_numbers(*field.conflict());

        std::vector<Clue> clues;
        field.list_clues(clues);
        const Tally& tally = census_.survey(Question{clues, field.unknown()}, budget_);
        if (!tally.possible()) return clashing_numbers(tally.broken.front().spot);
        int least = position_.mines() - field.mines_left();
        int most = least + tally.sea;
        for (const Part& part : tally.parts) {
            least += part.least;
            most += part.most;
        }
        return wrong_total(least, most);
    }

private:
    [[nodiscard]] std::optional<Culprits> broken_number() const {
        for (const Cell cell : every_cell(position_.size())) {
            if (!position_.is_open(cell)) continue;
            const Clue clue = given_.clue(given_.geometry().spot(cell));
            const int flags = position_.number(cell) - clue.need;
            const int covered = flags + size_of(clue.cells);
            if (clue.need < 0)
                return Culprits{{cell},
                                fmt::format("{} touches {}", name_numbers(position_, {cell}),
                                            counted(flags, "flag", "flags"))};
            if (position_.number(cell) > covered)
                return Culprits{{cell},
                                fmt::format("{} touches {}", name_numbers(position_, {cell}),
                                            counted(covered, "covered cell", "covered cells"))};
        }
        return std::nullopt;
    }

    /// The fewest numbers around `centre` that no layout fits.
    std::optional<std::vector<Cell>> fewest_numbers(Spot centre, std::optional<int> mines) {
        std::vector<Clue> clues;
        given_.list_clues(clues);
        const auto found = irreducible_near(
            given_.geometry(), centre, clues, budget_, [&](std::vector<Clue> some) {
                std::ranges::sort(some, {}, &Clue::spot);
                return !census_.count(Question{some, given_.unknown(), mines}, budget_).possible();
            });
        if (!found) return std::nullopt;
        return cells_of(given_.geometry(), *found);
    }

    Culprits clashing_numbers(Spot centre) {
        const char* const proviso = trusts_flags_ ? " if the flags are" : "";
        if (const auto numbers = fewest_numbers(centre, std::nullopt))
            return {*numbers,
                    fmt::format("{} cannot {} be right{}", name_numbers(position_, *numbers),
                                numbers->size() == 2 ? "both" : "all", proviso)};
        const std::vector<Cell> start{given_.geometry().cell(centre)};
        return {start,
                fmt::format("{} and the numbers linked to it cannot all be right{}",
                            name_numbers(position_, start), proviso),
                false};
    }

    Culprits wrong_total(int least, int most) {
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
        return {numbers.value_or(std::vector<Cell>{}), message, numbers.has_value()};
    }

    const Position& position_;
    Field given_;
    Census census_;
    Budget budget_;
    bool trusts_flags_;
};

} // namespace

Conflict explain_conflict(const Position& position, const SolveOptions& options) {
    auto [numbers, reason, complete] = ConflictSearch(position, options).run();
    if (!numbers.empty()) reason += " (row,column, counted from 0)";
    return {complete ? std::optional(std::move(numbers)) : std::nullopt,
            {"This position is impossible: " + reason, Error::Cause::Impossible}};
}

} // namespace trowel::solver

namespace trowel {

Result<std::vector<Cell>> conflicting_numbers(const Position& position,
                                              const SolveOptions& options) {
    using namespace solver;
    Field field = given_field(position, options);
    Census census(field.geometry());
    Budget budget(options.budget, options.control.stop);
    if (const Tally* tally = analyse(field, census, budget)) {
        if (options.control.stopped()) return tl::unexpected(cancelled());
        if (!tally->exact()) return tl::unexpected(out_of_budget());
        return std::vector<Cell>{};
    }
    const auto [numbers, error] = explain_conflict(position, options);
    if (options.control.stopped()) return tl::unexpected(cancelled());
    if (!numbers) return tl::unexpected(out_of_budget());
    if (numbers->empty()) return tl::unexpected(error);
    return *numbers;
}

} // namespace trowel
