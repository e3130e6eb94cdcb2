#include "solver/toss_up.hpp"

#include <algorithm>

namespace trowel::solver {

namespace {

/// With more witnesses, the 50/50 is too unlikely to be worth a count.
constexpr int most_witnesses = 2;
/// Two counts of the same layouts can differ by rounding.
constexpr double rounding = 1e-9;

} // namespace

void TossUps::find(const Constraints& constraints, const RiskMap& risk_map) {
    constraints_ = &constraints;
    risk_map_ = &risk_map;
    found_.clear();
    const Geometry& geometry = constraints.geometry();
    balance_.resize(geometry.spots());
    const int down = geometry.offset({1, 0});
    const auto unknown = [&](Spot spot) { return constraints.mark(spot) == Knowledge::Unknown; };
    // A quick look at the cells that would see a difference: none may be open, and few unknown.
    const auto hidden = [&](Spot corner, std::initializer_list<int> offsets) {
        int witnesses = 0;
        for (const int offset : offsets) {
            if (constraints.mark(corner + offset) == Knowledge::Open) return false;
            witnesses += unknown(corner + offset) ? 1 : 0;
        }
        return witnesses <= most_witnesses;
    };
    for (const Spot spot : risk_map.unknown) {
        const Spot right = spot + 1;
        const Spot below = spot + down;
        if (risk_map.risk[spot] > 0.5 - rounding && risk_map.risk[spot] < 0.5 + rounding)
            follow_links(spot);
        if (constraints.clue(spot).cells == full_ring && risk_map.part[spot] == RiskMap::in_sea)
            continue;
        if (unknown(right) && hidden(spot, {-down - 1, -1, down - 1, 2 - down, 2, 2 + down}))
            consider({{spot}, 1}, {{right}, 1});
        if (unknown(below) &&
            hidden(spot, {-down - 1, -down, 1 - down, 2 * down - 1, 2 * down, 2 * down + 1}))
            consider({{spot}, 1}, {{below}, 1});
        if (unknown(right) && unknown(below) && unknown(below + 1) &&
            hidden(spot, {-down - 1, 2 - down, 2 * down - 1, 2 * down + 2}) &&
            std::max({risk_map.part[spot], risk_map.part[right], risk_map.part[below],
                      risk_map.part[below + 1]}) != RiskMap::in_sea)
            consider({{spot, below + 1}, 2}, {{right, below}, 2});
    }
}

// A number with two cells and one mine makes them opposites, and such links can form a chain.
void TossUps::follow_links(Spot start) {
    std::array<Few, 2> sides{Few{{start}, 1}, Few{}};
    std::array<int, 2> followed{};
    while (followed[0] < sides[0].count || followed[1] < sides[1].count) {
        const int side = followed[0] < sides[0].count ? 0 : 1;
        const Spot spot = sides[side].items[followed[side]++];
        Few& opposites = sides[1 - side];
        for (const Spot number : constraints_->geometry().around(spot)) {
            if (constraints_->mark(number) != Knowledge::Open ||
                size_of(constraints_->clue(number).cells) != 2)
                continue;
            for (const Spot other : constraints_->unknown_around(number)) {
                if (other == spot || opposites.contains(other)) continue;
                if (other < start || opposites.full()) return; // Each chain is found only once.
                opposites.add(other);
            }
        }
    }
    if (sides[0].count == sides[1].count && sides[0].count > 1) consider(sides[0], sides[1]);
}

void TossUps::consider(const Few& heads, const Few& tails) {
    const Geometry& geometry = constraints_->geometry();
    for (int i = 0; i < heads.count; ++i)
        for (int d = 0; d < 8; ++d) {
            ++balance_[geometry.step(heads.items[i], d)];
            --balance_[geometry.step(tails.items[i], d)];
        }
    TossUp toss_up{heads, tails};
    bool possible = true;
    for (const Few& side : {heads, tails})
        for (const Spot member : side)
            for (const Spot near : geometry.around(member)) {
                if (std::exchange(balance_[near], 0) == 0) continue;
                if (heads.contains(near) || tails.contains(near)) continue;
                const Knowledge mark = constraints_->mark(near);
                if (mark == Knowledge::Mine || mark == Knowledge::Border) continue;
                possible &= mark == Knowledge::Unknown && toss_up.witnesses.count < most_witnesses;
                if (possible) toss_up.witnesses.add(near);
            }
    if (possible) found_.push_back(toss_up);
}

double TossUps::chance_of(TossUp& toss_up, Budget& budget) {
    if (toss_up.chance >= 0) return toss_up.chance;
    toss_up.chance = 0;
    if (!budget.spend(constraints_->copying_cost())) return 0;
    trial_ = *constraints_;
    for (const Few& mines : {toss_up.heads, toss_up.witnesses})
        for (const Spot spot : mines)
            trial_.decide(spot, true);
    for (const Spot spot : toss_up.tails)
        trial_.decide(spot, false);
    if (!trial_.deduce_counts()) return 0;
    if (const LayoutCounts& counts = counter_.count(trial_, budget); counts.exact())
        toss_up.chance = ratio(counts.layouts, risk_map_->layouts);
    return toss_up.chance;
}

std::optional<Spot> TossUps::unavoidable(Budget& budget) {
    const std::vector<double>& risk = risk_map_->risk;
    for (TossUp& toss_up : found_) {
        double most = 0.5; // What the chance can be at most, to save counting it.
        for (const Few& cells : {toss_up.heads, toss_up.tails})
            for (const Spot spot : cells)
                most = std::min({most, risk[spot], 1 - risk[spot]});
        for (const Spot spot : toss_up.witnesses)
            most = std::min(most, risk[spot] / 2);
        for (const Few& cells : {toss_up.heads, toss_up.tails})
            for (const Spot spot : cells) {
                const double enough = risk[spot] * (1 - rounding);
                if (most >= enough && chance_of(toss_up, budget) >= enough) return spot;
            }
    }
    return std::nullopt;
}

TossUps::Stake TossUps::stake(Spot spot, Budget& budget) {
    Stake stake;
    for (TossUp& toss_up : found_) {
        if (toss_up.heads.contains(spot) || toss_up.tails.contains(spot))
            stake.member += chance_of(toss_up, budget);
        else if (toss_up.witnesses.contains(spot))
            stake.witness += chance_of(toss_up, budget);
    }
    return stake;
}

} // namespace trowel::solver
