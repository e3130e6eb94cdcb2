#include "solver/sweep.hpp"

#include <algorithm>
#include <limits>

namespace trowel::solver {

namespace {

constexpr double hopeless = std::numeric_limits<double>::infinity();

} // namespace

std::span<const Group> SweepPlanner::plan(const Geometry& geometry, std::span<const Clue> clues) {
    assert(std::ranges::is_sorted(clues, {}, &Clue::spot));
    clues_ = clues;
    find_groups(geometry);
    const int count = static_cast<int>(clues.size());
    if (count <= 6) return groups_;

    // Another start is tried for as long as planning costs far less than counting would.
    constexpr int most_tries = 48;
    constexpr double states_per_try = 40;
    const int tries = std::min({count, most_tries, 1 + 100'000 / count});
    double least = hopeless;
    best_ = groups_;
    for (int tried = 0; tried < tries && least > states_per_try * tried * count; ++tried) {
        const double cost = sweep_from(static_cast<int>(tried * std::int64_t{7919} % count));
        if (cost >= least) continue;
        least = cost;
        std::ranges::transform(order_, best_.begin(), [&](int group) { return groups_[group]; });
    }
    return best_;
}

void SweepPlanner::find_groups(const Geometry& geometry) {
    const int count = static_cast<int>(clues_.size());
    clue_at_.resize(geometry.spots());
    for (int i = 0; i < count; ++i)
        clue_at_[clues_[i].spot] = i + 1;
    groups_.clear();
    groups_of_.assign(count, {});

    // A group belongs to the first of its clues in reading order.
    for (int i = 0; i < count; ++i) {
        const std::size_t first_group = groups_.size();
        for (unsigned left = clues_[i].cells; left != 0; left &= left - 1) {
            const int direction = std::countr_zero(left);
            const Few owners = owners_of(geometry, geometry.step(clues_[i].spot, direction), i);
            if (owners.count == 0) continue;

            std::size_t group = first_group;
            while (group < groups_.size() && groups_[group].clues != owners)
                ++group;
            if (group == groups_.size()) {
                groups_.push_back({clues_[i].spot, 0, owners});
                for (const int owner : owners)
                    groups_of_[owner].add(static_cast<int>(group));
            }
            groups_[group].cells |= static_cast<Ring>(1 << direction);
        }
    }
    for (const Clue& clue : clues_)
        clue_at_[clue.spot] = 0;
}

// The clues that touch a cell; none unless `first` is the first of them.
Few SweepPlanner::owners_of(const Geometry& geometry, Spot spot, int first) const {
    Few owners;
    for (int d = 0; d < 8; ++d)
        if (const int owner = clue_at_[geometry.step(spot, d)]; owner != 0) {
            if (owners.count == 0 && owner != first + 1) break;
            owners.add(owner - 1);
        }
    return owners;
}

// Greedy: always finishes the half-decided clue that leaves the fewest others half-decided.
double SweepPlanner::sweep_from(int first_clue) {
    clue_states_.resize(clues_.size());
    for (std::size_t i = 0; i < clues_.size(); ++i)
        clue_states_[i] = {groups_of_[i].count, size_of(clues_[i].cells)};
    taken_.assign(groups_.size(), 0);
    half_decided_.clear();
    order_.clear();

    double cost = 0;
    for (int next = first_clue;;) {
        for (const int group : groups_of_[next])
            if (taken_[group] == 0) take(group);
        std::erase_if(half_decided_, [&](int clue) { return clue_states_[clue].groups_left == 0; });
        if (half_decided_.empty()) return cost;
        if (half_decided_.size() > max_width) return hopeless;
        cost += states();

        int least = std::numeric_limits<int>::max();
        for (const int clue : half_decided_)
            if (const int score = 8 * growth(clue) + clue_states_[clue].groups_left;
                score < least) {
                least = score;
                next = clue;
            }
    }
}

void SweepPlanner::take(int group) {
    taken_[group] = 1;
    order_.push_back(group);
    for (const int clue : groups_[group].clues) {
        ClueState& state = clue_states_[clue];
        if (!state.begun) half_decided_.push_back(clue);
        state.begun = true;
        --state.groups_left;
        state.cells_left -= size_of(groups_[group].cells);
    }
}

// How many more clues would be half-decided after finishing this one.
int SweepPlanner::growth(int clue) {
    int change = 0;
    for (const int group : groups_of_[clue]) {
        if (taken_[group] != 0) continue;
        for (const int other : groups_[group].clues) {
            ClueState& state = clue_states_[other];
            if (state.touched++ == 0 && !state.begun) ++change;
            if (state.touched == state.groups_left) --change;
        }
    }
    for (const int group : groups_of_[clue])
        for (const int other : groups_[group].clues)
            clue_states_[other].touched = 0;
    return change;
}

// An upper bound on the ways that the half-decided clues can stand.
double SweepPlanner::states() const {
    double product = 1;
    for (const int clue : half_decided_) {
        const int need = clues_[clue].need;
        const int left = clue_states_[clue].cells_left;
        const int done = size_of(clues_[clue].cells) - left;
        product *= std::max(std::min(need, left) - std::max(need - done, 0), 0) + 1;
    }
    return product;
}

} // namespace trowel::solver
