#include "solver/analysis.hpp"

#include "board/cells.hpp"

namespace trowel {

Result<std::optional<Choice>> best_move(const Position& position, Strength /*strength*/,
                                        const SolveOptions& options) {
    return exact_odds(position, options).map([&](const Odds& odds) {
        std::optional<Choice> best;
        for (const Cell cell : every_cell(position.size()))
            if (!position.is_open(cell) && odds.risk[cell] < (best ? best->risk : 1))
                best = {cell, odds.risk[cell]};
        return best;
    });
}

} // namespace trowel
