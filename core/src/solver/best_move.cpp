#include <algorithm>

#include "solver/analysis.hpp"
#include "solver/conflict.hpp"
#include "solver/guesser.hpp"

namespace trowel {

using namespace solver;

Result<std::optional<Choice>> best_move(const Position& position, Strength strength,
                                        const SolveOptions& options) {
    Analysis analysis(position, options);
    if (analysis.failure) return tl::unexpected(*analysis.failure);
    Field& field = analysis.field;
    const Tally* tally = analysis.tally;
    Budget budget = analysis.budget;
    // A guess is weighed on a tally from which the certain mines have been taken out.
    while (tally && decide_certain(*tally, field) && field.safe().empty()) {
        budget = budget.with(options.budget);
        tally = analyse(field, analysis.census, budget);
        // The first count may have run out of budget before it reached the conflict.
        if (tally == nullptr && !options.control.stopped())
            return tl::unexpected(explain_conflict(position, options).error);
    }

    std::optional<Choice> choice;
    if (!field.safe().empty())
        choice = {field.geometry().cell(std::ranges::min(field.safe())), 0};
    else if (tally && field.unknown() > 0)
        choice = Guesser(analysis.census, style_of(strength)).choose(field, *tally, budget);
    if (options.control.stopped()) return tl::unexpected(cancelled());
    return choice;
}

} // namespace trowel
