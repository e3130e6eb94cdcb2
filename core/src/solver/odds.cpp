#include <trowel/solver.hpp>

#include "board/cells.hpp"
#include "solver/analysis.hpp"
#include "solver/estimate.hpp"

namespace trowel {

using namespace solver;

Result<Odds> exact_odds(const Position& position, const SolveOptions& options) {
    const Analysis analysis(position, options);
    if (analysis.failure) return tl::unexpected(*analysis.failure);
    const Field& field = analysis.field;
    const Tally& tally = *analysis.tally;
    const Geometry& geometry = field.geometry();

    Odds odds{.risk = Grid<double>(position.size(), tally.sea_risk), .exact = tally.exact()};
    if (odds.exact) {
        for (const Share& share : tally.shares)
            for (const Spot spot : geometry.around(share.centre, share.cells))
                odds.risk[geometry.cell(spot)] = share.risk;
    } else {
        const std::vector<double> risks = estimate_risks(field, tally, analysis.budget);
        if (options.control.stopped()) return tl::unexpected(cancelled());
        for (const Cell cell : every_cell(position.size()))
            odds.risk[cell] = risks[geometry.spot(cell)];
    }
    for (const Cell cell : every_cell(position.size())) {
        const Mark mark = field.mark(geometry.spot(cell));
        double& risk = odds.risk[cell];
        if (mark != Mark::Unknown) risk = mark == Mark::Mine ? 1 : 0;
        if (risk == 1) odds.mines.push_back(cell);
        if (risk == 0 && mark != Mark::Open) odds.safe.push_back(cell);
    }
    return odds;
}

} // namespace trowel
