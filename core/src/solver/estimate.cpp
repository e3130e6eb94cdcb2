// Belief propagation: each clue tells each of its cells how much likelier a mine is there, given
// what the cell's neighbours hear from their other clues. It is exact where clues form no loops.
// Around a short loop a belief feeds on itself, so each cell is then counted again in a patch of
// the clues around it, with only the messages from outside the patch.
#include "solver/estimate.hpp"

#include <algorithm>
#include <cmath>

#include "solver/analysis.hpp"
#include "solver/patch_estimate.hpp"

namespace trowel::solver {

namespace {

using Messages = std::array<double, 8>;

/// `evidence` is, for each spot, the product of the messages that it gets.
void update_messages(const Geometry& geometry, const Clue& clue, double prior, Messages& messages,
                     std::vector<double>& evidence) {
    constexpr double limit = 1e4; // Beliefs that feed on themselves would otherwise run away.
    std::array<Spot, 8> spots{};
    std::array<double, 8> odds{};
    int count = 0;
    for (const Spot spot : geometry.around(clue.spot, clue.cells)) {
        spots[count] = spot;
        odds[count] = prior * evidence[spot] / messages[count];
        ++count;
    }
    for (int cell = 0; cell < count; ++cell) {
        std::array<double, 9> others{1}; // The weight of each number of mines in the other cells.
        for (int other = 0; other < count; ++other)
            for (int mines = clue.need; other != cell && mines > 0; --mines)
                others[mines] += others[mines - 1] * odds[other];
        const double heard =
            std::clamp(others[clue.need - 1] / others[clue.need], 1 / limit, limit);
        const double damped = std::sqrt(heard * messages[cell]);
        evidence[spots[cell]] *= damped / messages[cell];
        messages[cell] = damped;
    }
}

/// What belief propagation ends with.
struct Beliefs {
    std::vector<Clue> clues; ///< Sorted by spot.
    std::vector<Messages> messages;
    std::vector<double> evidence;
    double prior = 1;
};

/// For each cell of the patch, puts into `odds` what the clues outside the patch say about it.
void hear_from_outside(const Geometry& geometry, const Beliefs& beliefs,
                       std::span<const Clue> patch, std::vector<double>& odds) {
    for (const Clue& clue : patch)
        for (const Spot spot : geometry.around(clue.spot, clue.cells))
            odds[spot] = beliefs.evidence[spot];
    for (const Clue& clue : patch) {
        const auto place = std::ranges::lower_bound(beliefs.clues, clue.spot, {}, &Clue::spot);
        const double* message = beliefs.messages[place - beliefs.clues.begin()].data();
        for (const Spot spot : geometry.around(clue.spot, clue.cells))
            odds[spot] /= *message++;
    }
}

/// Replaces the risks of the cells beside the clues, for as long as a fixed allowance lasts.
void count_in_patches(const Constraints& constraints, const Beliefs& beliefs, const Budget& budget,
                      std::vector<double>& risks) {
    constexpr std::size_t patch_size = 40;
    constexpr std::size_t core_size = 4;
    constexpr std::int64_t steps_in_all = 40'000'000;
    constexpr std::int64_t steps_per_patch = 1'000'000;
    constexpr std::int64_t steps_to_plan_a_patch = 20'000;
    constexpr double most_evidence = 10; // The messages from outside are too sure as well.
    const Geometry& geometry = constraints.geometry();
    std::vector<double> outside(geometry.spots());
    const auto odds_of = [&](Spot spot) {
        return beliefs.prior * std::clamp(outside[spot], 1 / most_evidence, most_evidence);
    };
    std::vector<bool> done(geometry.spots()); // For numbers and for unknown cells.
    std::vector<Clue> patch;
    std::vector<Spot> wanted;
    PatchEstimator estimator;
    Budget allowance = budget.with(steps_in_all);
    for (const Clue& start : beliefs.clues) {
        if (done[start.spot]) continue;
        if (!allowance.spend(steps_to_plan_a_patch)) return;
        gather_patch(constraints, start.spot, patch_size, patch);
        wanted.clear();
        for (const Clue& clue : std::span(patch).first(std::min(core_size, patch.size()))) {
            done[clue.spot] = true;
            for (const Spot spot : geometry.around(clue.spot, clue.cells))
                if (!done[spot] && risks[spot] > 0 && risks[spot] < 1) wanted.push_back(spot);
        }
        if (wanted.empty()) continue;
        std::ranges::sort(patch, {}, &Clue::spot);
        hear_from_outside(geometry, beliefs, patch, outside);
        Budget share = budget.with(steps_per_patch);
        for (const auto [spot, risk] : estimator.weigh(geometry, patch, odds_of, share))
            if (std::ranges::find(wanted, spot) != wanted.end()) {
                risks[spot] = uncertain(risk);
                done[spot] = true;
            }
        allowance.spend(steps_per_patch - share.left());
    }
}

/// Moves a risk under 4% or over 96% half of the way there, which keeps the risks in their order.
double tempered(double risk) {
    constexpr double margin = 0.04;
    return (risk + std::clamp(risk, margin, 1 - margin)) / 2;
}

/// A distant clue can overturn any estimate, so one may be nearly sure only where that is proved.
void temper(const Constraints& constraints, const LayoutCounts& counts,
            std::vector<double>& risks) {
    const Geometry& geometry = constraints.geometry();
    std::vector<bool> trusted(geometry.spots());
    // The rest of the board has no bearing on a counted component with a fixed number of mines.
    for (const Part& part : counts.parts)
        for (const Share& share : counts.shares_of(part))
            for (const Spot spot : geometry.around(share.centre, share.cells))
                trusted[spot] = share.certain() || (counts.uses_total && part.least == part.most);

    // The cells that touch no number are alike, and cannot hold more mines than are left.
    const auto in_sea = [&](Spot spot) {
        for (const Spot near : geometry.around(spot))
            if (constraints.mark(near) == Knowledge::Open) return false;
        return true;
    };
    const std::vector<Spot> unknown = constraints.unknown_spots();
    const auto sea = std::ranges::count_if(unknown, in_sea);
    const bool few_mines = 5 * constraints.mines_left() <= sea;
    const bool few_safe = 5 * (constraints.unknown() - constraints.mines_left()) <= sea;
    for (const Spot spot : unknown)
        if (!trusted[spot] && !((risks[spot] < 0.5 ? few_mines : few_safe) && in_sea(spot)))
            risks[spot] = tempered(risks[spot]);
}

} // namespace

std::vector<double> estimate_risks(const Constraints& constraints, const LayoutCounts& counts,
                                   const Budget& budget) {
    assert(!counts.exact());
    const Geometry& geometry = constraints.geometry();
    std::vector<double> risks(geometry.spots(), -1);
    double mines = constraints.mines_left();
    for (const Share& share : counts.shares) {
        if (!counts.uses_total && !share.certain()) continue;
        for (const Spot spot : geometry.around(share.centre, share.cells))
            mines -= risks[spot] = share.risk;
    }
    Beliefs beliefs{counts.uses_total ? counts.skipped : constraints.clues()};
    auto& [clues, messages, evidence, prior] = beliefs;
    std::ranges::sort(clues, {}, &Clue::spot);
    std::vector<Spot> open_questions = constraints.unknown_spots();
    std::erase_if(open_questions, [&](Spot spot) { return risks[spot] >= 0; });
    const auto cells = static_cast<double>(open_questions.size());
    const auto odds_of = [&](double some) {
        return std::max(some, 1e-3) / std::max(cells - some, 1e-3);
    };

    constexpr int rounds = 16;
    evidence.assign(geometry.spots(), 1);
    messages.assign(clues.size(), {1, 1, 1, 1, 1, 1, 1, 1});
    prior = odds_of(mines);
    for (int round = 0; round < rounds && !budget.cancelled(); ++round) {
        for (std::size_t i = 0; i < clues.size(); ++i)
            update_messages(geometry, clues[i], prior, messages[i], evidence);
        double expected = 0;
        for (const Spot spot : open_questions)
            expected += risks[spot] = uncertain(1 - 1 / (1 + prior * evidence[spot]));
        prior = std::clamp(prior * odds_of(mines) / odds_of(expected), 1e-9, 1e9);
    }
    count_in_patches(constraints, beliefs, budget, risks);
    temper(constraints, counts, risks);
    return risks;
}

} // namespace trowel::solver
