#include "solver/analysis.hpp"

#include <algorithm>

#include "solver/conflict.hpp"

namespace trowel::solver {

namespace {

/// Up to `count` clues linked to the one at `centre`, nearest first.
void gather_patch(const Field& field, Spot centre, std::size_t count, std::vector<Clue>& patch) {
    patch.assign(1, field.clue(centre));
    for (std::size_t next = 0; next < patch.size(); ++next)
        for (const Overlap& overlap : overlaps) {
            const Spot spot = patch[next].spot + field.geometry().offset(overlap.away);
            if ((patch[next].cells & overlap.ours) == 0 || field.mark(spot) != Mark::Open) continue;
            if (std::ranges::find(patch, spot, &Clue::spot) != patch.end()) continue;
            patch.push_back(field.clue(spot));
            if (patch.size() == count) return;
        }
}

} // namespace

Field given_field(const Position& position, const SolveOptions& options) {
    Field field(position);
    for (const Cell cell : options.known_mines) {
        if (!position.size().contains(cell)) continue;
        if (const Spot spot = field.geometry().spot(cell); field.mark(spot) == Mark::Unknown)
            field.decide(spot, true);
    }
    return field;
}

std::vector<Cell> cells_of(const Geometry& geometry, std::span<const Clue> clues) {
    std::vector<Cell> cells;
    for (const Clue& clue : clues)
        cells.push_back(geometry.cell(clue.spot));
    std::ranges::sort(cells);
    return cells;
}

bool prove_in_patches(Field& field, Census& census, const Budget& budget) {
    constexpr std::size_t patch_size = 12;
    constexpr std::size_t core_size = 5; // These need no patch of their own.
    constexpr std::int64_t steps_per_patch = 20'000;
    std::vector<Clue> clues;
    field.list_clues(clues);
    std::vector<bool> covered(field.geometry().spots());
    std::vector<Clue> patch;
    for (const Clue& start : clues) {
        if (covered[start.spot] || field.clue(start.spot).cells == 0) continue;
        Budget allowance = budget.with(steps_per_patch);
        if (allowance.exhausted()) break;
        gather_patch(field, start.spot, patch_size, patch);
        for (const Clue& clue : std::span(patch).first(std::min(core_size, patch.size())))
            covered[clue.spot] = true;
        std::ranges::sort(patch, {}, &Clue::spot);
        const Tally& tally = census.survey(Question::about(patch), allowance);
        if (!tally.possible()) field.report_conflict(start.spot);
        for (const Share& share : tally.shares)
            if (share.certain()) field.decide(share.centre, share.cells, share.risk == 1);
        if (!field.deduce()) return false;
    }
    return true;
}

const Tally* analyse(Field& field, Census& census, Budget& budget) {
    if (!field.deduce()) return nullptr;
    const std::int64_t steps = budget.left();
    const Tally* tally = &census.survey(field, budget);
    if (tally->possible() && !tally->skipped.empty()) {
        // What the patches prove may break a hard component into easy ones.
        if (!prove_in_patches(field, census, budget)) return nullptr;
        budget = budget.with(std::max(budget.left(), steps / 4));
        tally = &census.survey(field, budget);
    }
    const bool total_fits = field.mines_left() >= 0 && field.mines_left() <= field.unknown();
    return tally->possible() && total_fits ? tally : nullptr;
}

Error cancelled() {
    return {"The solver was cancelled", Error::Cause::Cancelled};
}

Error out_of_budget() {
    return {"This position is too hard to work out within the budget", Error::Cause::OutOfBudget};
}

Analysis::Analysis(const Position& position, const SolveOptions& options)
    : field(given_field(position, options)),
      census(field.geometry()),
      budget(options.budget, options.control.stop),
      tally(analyse(field, census, budget)) {
    if (options.control.stopped()) {
        tally = nullptr;
        failure = cancelled();
    } else if (!tally) {
        failure = explain_conflict(position, options).error;
    }
}

} // namespace trowel::solver
