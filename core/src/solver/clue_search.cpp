#include "solver/clue_search.hpp"

#include <algorithm>

#include "solver/irreducible.hpp"

namespace trowel::solver {

namespace {

using ClueSet = std::vector<Spot>; // Sorted.

/// Every set that is one of these with one more clue linked to it.
std::vector<ClueSet> grown(const Constraints& constraints, const std::vector<ClueSet>& sets) {
    std::vector<ClueSet> larger;
    for (const ClueSet& set : sets)
        for (const Spot member : set)
            for (const Overlap& overlap : overlaps) {
                const Spot spot = member + constraints.geometry().offset(overlap.away);
                if ((constraints.clue(member).cells & overlap.ours) == 0) continue;
                if (constraints.mark(spot) != Knowledge::Open ||
                    std::ranges::binary_search(set, spot))
                    continue;
                ClueSet& next = larger.emplace_back(set);
                next.insert(std::ranges::lower_bound(next, spot), spot);
            }
    sort_without_repeats(larger);
    return larger;
}

} // namespace

std::optional<Forcing> ClueSearch::forced(std::vector<Clue> clues, std::span<const Spot> wanted,
                                          bool total) {
    std::ranges::sort(clues, {}, &Clue::spot);
    const CountQuery query =
        total ? CountQuery{clues, constraints_.unknown(), constraints_.mines_left()}
              : CountQuery::about(clues);
    const LayoutCounts& counts = counter_.survey(query, budget_);
    if (!total && std::ranges::none_of(counts.shares, &Share::certain)) return std::nullopt;
    for (const Spot spot : wanted)
        if (const double risk = counter_.risk_at(spot); risk == 0 || risk == 1)
            return Forcing{std::move(clues), spot, risk == 1};
    return std::nullopt;
}

std::optional<Forcing> ClueSearch::shortest_chain(std::span<const Clue> clues,
                                                  std::span<const Spot> wanted) {
    std::vector<ClueSet> sets;
    for (const Clue& clue : clues)
        for (const Spot spot : constraints_.unknown_around(clue.spot))
            if (std::ranges::find(wanted, spot) != wanted.end()) sets.push_back({clue.spot});
    sets = grown(constraints_, sets);

    std::optional<Forcing> best;
    while (!best && !sets.empty() && std::ssize(sets) < sets_left_ && !budget_.exhausted()) {
        sets = grown(constraints_, sets);
        sets_left_ -= static_cast<int>(sets.size());
        for (const ClueSet& set : sets) {
            std::vector<Clue> chain;
            for (const Spot spot : set)
                chain.push_back(constraints_.clue(spot));
            if (auto found = forced(std::move(chain), wanted, false)) {
                best = std::move(found);
                // Only a cell earlier in the list can do better.
                wanted = {wanted.begin(), std::ranges::find(wanted, best->spot)};
                if (wanted.empty()) break;
            }
        }
    }
    return best;
}

Forcing ClueSearch::cut_down(std::span<const Clue> clues, Spot spot, bool mine, bool total) {
    const std::vector<Clue> all(clues.begin(), clues.end());
    const auto fewer = irreducible_near(
        constraints_.geometry(), spot, all, budget_, [&](const std::vector<Clue>& some) {
            return forced(some, std::array{spot}, total).has_value();
        });
    return {fewer.value_or(all), spot, mine};
}

Forcing ClueSearch::long_chain(std::span<const Clue> clues, Spot spot, bool mine) {
    return cut_down(clues, spot, mine, false);
}

Forcing ClueSearch::with_total(std::span<const Clue> clues, Spot spot, bool mine) {
    Forcing best = cut_down(clues, spot, mine, true);
    // A set from which no clue can be dropped may not be the smallest, so try smaller sets too.
    constexpr std::size_t most_to_choose_from = 40;
    if (clues.size() > most_to_choose_from) return best;
    for (std::size_t size = 1; size < best.clues.size(); ++size) {
        std::vector<std::uint8_t> chosen(clues.size());
        std::fill_n(chosen.begin(), size, 1);
        do {
            if (--sets_left_ < 0 || budget_.exhausted()) return best;
            std::vector<Clue> some;
            for (std::size_t i = 0; i < clues.size(); ++i)
                if (chosen[i] != 0) some.push_back(clues[i]);
            if (auto found = forced(std::move(some), std::array{spot}, true)) return *found;
        } while (std::prev_permutation(chosen.begin(), chosen.end()));
    }
    return best;
}

} // namespace trowel::solver
