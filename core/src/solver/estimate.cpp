// Belief propagation: each clue tells each of its cells how much likelier a mine is there, given
// what the cell's neighbours hear from their other clues. It is exact where clues form no loops.
#include "solver/estimate.hpp"

#include <algorithm>
#include <cmath>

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
    std::vector<Clue> clues = counts.skipped;
    if (!counts.uses_total) constraints.list_clues(clues);
    std::vector<Spot> open_questions = constraints.unknown_spots();
    std::erase_if(open_questions, [&](Spot spot) { return risks[spot] >= 0; });
    const auto cells = static_cast<double>(open_questions.size());
    const auto odds_of = [&](double some) {
        return std::max(some, 1e-3) / std::max(cells - some, 1e-3);
    };

    constexpr int rounds = 16;
    std::vector<double> evidence(geometry.spots(), 1);
    std::vector<Messages> messages(clues.size(), {1, 1, 1, 1, 1, 1, 1, 1});
    double prior = odds_of(mines);
    for (int round = 0; round < rounds && !budget.cancelled(); ++round) {
        for (std::size_t i = 0; i < clues.size(); ++i)
            update_messages(geometry, clues[i], prior, messages[i], evidence);
        double expected = 0;
        for (const Spot spot : open_questions)
            expected += risks[spot] = uncertain(1 - 1 / (1 + prior * evidence[spot]));
        prior = std::clamp(prior * odds_of(mines) / odds_of(expected), 1e-9, 1e9);
    }
    return risks;
}

} // namespace trowel::solver
