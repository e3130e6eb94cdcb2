#include <trowel/generate.hpp>

#include <fmt/format.h>

#include "generate/no_guess.hpp"
#include "generate/scatter.hpp"
#include "text/words.hpp"
#include "util/names.hpp"

namespace trowel {

namespace {

std::string why_no_board(Mode mode, const NoGuessRequest& request) {
    const auto [rows, cols] = request.size;
    if (request.mines * 3 > request.size.cells())
        return sayn(mode,
                    "No no-guess <board> was found for {1} x {2} with {0} <mine>: the <mines> lie "
                    "too close for the numbers to lead past them. Try fewer <mines>",
                    "No no-guess <board> was found for {1} x {2} with {0} <mines>: the <mines> lie "
                    "too close for the numbers to lead past them. Try fewer <mines>",
                    request.mines, rows, cols);
    if (request.needs <= Technique::Count)
        return sayn(mode,
                    "No no-guess <board> was found for {1} x {2} with {0} <mine>: the numbers "
                    "cannot tell its <cells> apart. Try another size or first click",
                    "No no-guess <board> was found for {1} x {2} with {0} <mines>: the numbers "
                    "cannot tell its <cells> apart. Try another size or first click",
                    request.mines, rows, cols);
    // Translators: {3} is the technique's name on the command line, which stays English.
    return sayn(mode,
                "No <board> of {1} x {2} with {0} <mine> was found that needs the {3} technique: "
                "there is too little room for it, or there are too few <mines>. Try more of either",
                "No <board> of {1} x {2} with {0} <mines> was found that needs the {3} technique: "
                "there is too little room for it, or there are too few <mines>. Try more of either",
                request.mines, rows, cols, name_of(*request.needs));
}

Result<Layout> deal_no_guess(Mode mode, const NoGuessRequest& request, Random& random,
                             const Control& control) {
    auto layout = deal_by_rejection(request, random, control);
    if (!layout && request.needs > Technique::Count && request.mines * 8 <= request.size.cells())
        layout = deal_around_knot(request, random, control);
    if (!layout) layout = deal_by_repair(request, random, control);
    if (!layout) layout = deal_by_carving(request, random, control);
    if (layout) return std::move(*layout);
    if (control.stopped())
        return fail(say(mode, "The search for a <board> was cancelled"), Error::Cause::Cancelled);
    return fail(why_no_board(mode, request), Error::Cause::OutOfBudget);
}

} // namespace

Result<Layout> generate(const Rules& rules, Seed seed, std::optional<Cell> start,
                        const Control& control) {
    if (auto valid = check(rules); !valid) return tl::unexpected(valid.error());
    if (start && !rules.size.contains(*start))
        return fail(
            say(rules.mode,
                "The start {},{} is off the <board>: rows go from 0 to {} and columns from 0 to {}",
                start->row, start->col, rules.size.rows - 1, rules.size.cols - 1));
    if (rules.no_guess && !start)
        return fail(say(rules.mode, "A no-guess <board> is made for its first click: name one"));

    Random random(seed);
    const int mines = draw_mine_count(rules, random);
    if (rules.no_guess)
        return deal_no_guess(rules.mode, {rules.size, mines, *start, rules.needs}, random, control);
    Layout layout = scatter(rules.size, mines, random);
    if (start) move_mines_out(layout, protected_cells(rules, *start), random);
    return layout;
}

} // namespace trowel
