#include <trowel/solver.hpp>

#include "board/cells.hpp"
#include "board/random.hpp"
#include "solver/analysis.hpp"
#include "solver/conflict.hpp"
#include "solver/estimate.hpp"

namespace trowel {

using namespace solver;

namespace {

/// Lays `mines` mines at scattered unknown cells that touch no number.
void fill_sea(const Field& field, const Tally& tally, int mines, Layout& layout) {
    const Geometry& geometry = field.geometry();
    std::vector<bool> counted(geometry.spots());
    for (const Share& share : tally.shares)
        for (const Spot spot : geometry.around(share.centre, share.cells))
            counted[spot] = true;
    std::vector<Spot> sea = field.unknown_spots();
    std::erase_if(sea, [&](Spot spot) { return counted[spot]; });
    Random(Seed{}).shuffle(sea);
    for (const Spot spot : std::span(sea).first(mines))
        layout.set_mine(geometry.cell(spot), true);
}

} // namespace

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

std::vector<Cell> conflicting_numbers(const Position& position, const SolveOptions& options) {
    Field field = given_field(position, options);
    Census census(field.geometry());
    Budget budget(options.budget, options.control.stop);
    if (analyse(field, census, budget)) return {};
    return explain_conflict(position, options).numbers;
}

Result<std::optional<Layout>> example_layout(const Position& position, Cell cell, bool mine,
                                             const SolveOptions& options) {
    Analysis analysis(position, options);
    if (analysis.failure) return tl::unexpected(*analysis.failure);
    if (!position.size().contains(cell)) return std::nullopt;
    Field& field = analysis.field;
    const Geometry& geometry = field.geometry();
    const Spot spot = geometry.spot(cell);
    if (field.mark(spot) == Mark::Unknown) field.decide(spot, mine);
    if ((field.mark(spot) == Mark::Mine) != mine) return std::nullopt;

    Budget budget = analysis.budget.with(options.budget);
    const Tally* tally = analyse(field, analysis.census, budget);
    if (options.control.stopped()) return tl::unexpected(cancelled());
    if (!tally) return std::nullopt;
    if (!tally->exact()) return fail("This position is too hard to fill in within the budget");

    Layout layout(position.size());
    for (const Cell each : every_cell(position.size()))
        layout.set_mine(each, field.mark(geometry.spot(each)) == Mark::Mine);
    for (const Spot each : analysis.census.likely_mines())
        layout.set_mine(geometry.cell(each), true);
    fill_sea(field, *tally, position.mines() - layout.mines(), layout);
    return layout;
}

} // namespace trowel
