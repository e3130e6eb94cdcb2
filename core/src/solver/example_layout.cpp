#include <trowel/solver.hpp>

#include "board/cells.hpp"
#include "board/random.hpp"
#include "solver/analysis.hpp"

namespace trowel {

using namespace solver;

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
    if (!tally->exact()) return tl::unexpected(out_of_budget());

    Layout layout(position.size());
    for (const Cell each : every_cell(position.size()))
        layout.set_mine(each, field.mark(geometry.spot(each)) == Mark::Mine);
    for (const Spot each : analysis.census.likely_mines())
        layout.set_mine(geometry.cell(each), true);
    std::vector<Spot> sea = sea_spots(*tally, field);
    Random(Seed{}).shuffle(sea);
    for (const Spot each : std::span(sea).first(position.mines() - layout.mines()))
        layout.set_mine(geometry.cell(each), true);
    return layout;
}

} // namespace trowel
