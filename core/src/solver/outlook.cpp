#include "solver/outlook.hpp"

namespace trowel::solver {

void Outlook::spread(const Field& field, const Tally& tally) {
    layouts = tally.layouts;
    sea_risk = tally.sea_risk;
    field.list_unknown(unknown);
    risk.resize(field.geometry().spots());
    part.resize(field.geometry().spots());
    for (const Spot spot : unknown) {
        risk[spot] = sea_risk;
        part[spot] = in_sea;
    }
    for (int index = 0; index < std::ssize(tally.parts); ++index)
        for (const Share& share : tally.shares_of(tally.parts[index]))
            for (const Spot spot : field.geometry().around(share.centre, share.cells)) {
                risk[spot] = share.risk;
                part[spot] = index;
            }
}

// Tries to tile the cell's unknown neighbours with whole clues.
bool is_dead(const Field& field, Spot spot) {
    const Ring all = field.clue(spot).cells;
    Ring left = all;
    for (const Overlap& overlap : overlaps) {
        if (left == 0) break;
        const Spot other = spot + field.geometry().offset(overlap.away);
        if (field.mark(other) != Mark::Open) continue;
        const bool within = (field.clue(other).cells & ~(overlap.theirs | overlap.us)) == 0;
        const Ring covered = all & overlap.ours;
        if (within && (covered & ~left) == 0) left ^= covered;
    }
    return left == 0;
}

} // namespace trowel::solver
