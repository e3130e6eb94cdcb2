#include "solver/toss_up.hpp"

#include <algorithm>

namespace trowel::solver {

namespace {

/// With more, the 50/50 is too unlikely to be worth a count.
constexpr int most_witnesses = 2;
/// Two counts of the same layouts can differ by rounding.
constexpr double rounding = 1e-9;

} // namespace

void TossUps::find(const Field& field, const Outlook& outlook) {
    field_ = &field;
    outlook_ = &outlook;
    found_.clear();
    const Geometry& geometry = field.geometry();
    balance_.resize(geometry.spots());
    const int down = geometry.offset({1, 0});
    const auto unknown = [&](Spot spot) { return field.mark(spot) == Mark::Unknown; };
    // A quick look at the cells that would see a difference: none may be open, and few unknown.
    const auto hidden = [&](Spot corner, std::initializer_list<int> offsets) {
        int witnesses = 0;
        for (const int offset : offsets) {
            if (field.mark(corner + offset) == Mark::Open) return false;
            witnesses += unknown(corner + offset) ? 1 : 0;
        }
        return witnesses <= most_witnesses;
    };
    for (const Spot spot : outlook.unknown) {
        const Spot right = spot + 1;
        const Spot below = spot + down;
        if (outlook.risk[spot] > 0.5 - rounding && outlook.risk[spot] < 0.5 + rounding)
            follow_links(spot);
        if (field.clue(spot).cells == full_ring && outlook.part[spot] == Outlook::in_sea) continue;
        if (unknown(right) && hidden(spot, {-down - 1, -1, down - 1, 2 - down, 2, 2 + down}))
            consider({{spot}, 1}, {{right}, 1});
        if (unknown(below) &&
            hidden(spot, {-down - 1, -down, 1 - down, 2 * down - 1, 2 * down, 2 * down + 1}))
            consider({{spot}, 1}, {{below}, 1});
        if (unknown(right) && unknown(below) && unknown(below + 1) &&
            hidden(spot, {-down - 1, 2 - down, 2 * down - 1, 2 * down + 2}) &&
            std::max({outlook.part[spot], outlook.part[right], outlook.part[below],
                      outlook.part[below + 1]}) != Outlook::in_sea)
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
        for (const Spot number : field_->geometry().around(spot)) {
            if (field_->mark(number) != Mark::Open || size_of(field_->clue(number).cells) != 2)
                continue;
            for (const Spot other : field_->unknown_around(number)) {
                if (other == spot || opposites.contains(other)) continue;
                if (other < start || opposites.full()) return; // Each chain is found only once.
                opposites.add(other);
            }
        }
    }
    if (sides[0].count == sides[1].count && sides[0].count > 1) consider(sides[0], sides[1]);
}

void TossUps::consider(const Few& heads, const Few& tails) {
    const Geometry& geometry = field_->geometry();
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
                const Mark mark = field_->mark(near);
                if (mark == Mark::Mine || mark == Mark::Border) continue;
                possible &= mark == Mark::Unknown && toss_up.witnesses.count < most_witnesses;
                if (possible) toss_up.witnesses.add(near);
            }
    if (possible) found_.push_back(toss_up);
}

double TossUps::chance_of(TossUp& toss_up, Budget& budget) {
    if (toss_up.chance >= 0) return toss_up.chance;
    toss_up.chance = 0;
    if (!budget.spend(field_->copying_cost())) return 0;
    trial_ = *field_;
    for (const Few& mines : {toss_up.heads, toss_up.witnesses})
        for (const Spot spot : mines)
            trial_.decide(spot, true);
    for (const Spot spot : toss_up.tails)
        trial_.decide(spot, false);
    if (!trial_.deduce_counts()) return 0;
    if (const Tally& tally = census_.count(trial_, budget); tally.exact())
        toss_up.chance = ratio(tally.layouts, outlook_->layouts);
    return toss_up.chance;
}

std::optional<Spot> TossUps::unavoidable(Budget& budget) {
    const std::vector<double>& risk = outlook_->risk;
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
