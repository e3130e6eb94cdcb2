#include <trowel/generate.hpp>

#include <fmt/core.h>

#include "game/words.hpp"
#include "generate/scatter.hpp"

namespace trowel {

Result<Layout> generate(const Rules& rules, Seed seed, std::optional<Cell> start,
                        const Control& /*control*/) {
    if (auto valid = check(rules); !valid) return tl::unexpected(valid.error());
    if (start && !rules.size.contains(*start))
        return fail(
            say(rules.mode,
                fmt::format("The start {},{} is off the <board>: rows go from 0 to {} and "
                            "columns from 0 to {}",
                            start->row, start->col, rules.size.rows - 1, rules.size.cols - 1)));
    if (rules.no_guess) return fail("This version deals no no-guess boards");

    Random random(seed);
    Layout layout = scatter(rules.size, draw_mine_count(rules, random), random);
    if (start) move_mines_out(layout, protected_cells(rules, *start), random);
    return layout;
}

} // namespace trowel
