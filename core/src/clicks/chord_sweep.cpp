#include "clicks/chord_sweep.hpp"

#include <algorithm>
#include <cassert>
#include <tuple>
#include <utility>

#include "clicks/bits.hpp"

namespace trowel::clicks {
namespace {

/// Twice the place of the state that it came from, and 1 more if the step's cell is chorded.
using Link = std::uint32_t;

/// One way to have decided the cells so far.
struct State {
    /// The mines that are flagged and the lone cells that are solved.
    Slots gained = 0;
    /// All that its groups reach.
    Slots reached = 0;
    /// Clicks, less one for each opening. A group's first click is paid when it begins, and
    /// refunded when it merges.
    int cost = 0;
    /// Among states of one cost, those that have more come first.
    int merit = 0;
    Link link = 0;
    std::uint32_t first_group = 0;
    std::uint32_t groups = 0;
};

/// The states after one step. A group is the set of undecided cells and openings that it reaches.
struct Layer {
    std::vector<State> states;
    std::vector<Slots> groups;

    [[nodiscard]] std::span<const Slots> groups_of(const State& state) const {
        return {groups.data() + state.first_group, state.groups};
    }
};

void add_successor(Layer& next, State state, std::span<const Slots> groups, const SweepStep& step,
                   bool chord) {
    state.first_group = static_cast<std::uint32_t>(next.groups.size());
    state.reached = 0;
    const auto keep = [&](Slots group) {
        group &= ~(step.closed | step.own);
        if (group == 0) return;
        next.groups.push_back(group);
        state.reached |= group;
    };
    if (chord) {
        state.cost += 2 + count(step.mines & ~state.gained) - count(step.new_openings);
        state.gained |= step.mines | step.lone;
        Slots merged = step.reaches | step.joins;
        for (const Slots group : groups) {
            if ((group & step.joins) == 0) {
                keep(group);
            } else {
                merged |= group;
                --state.cost;
            }
        }
        keep(merged);
    } else {
        state.cost += count(step.lone & step.closed & ~state.gained);
        std::ranges::for_each(groups, keep);
        for (const int opening : Bits(step.new_openings))
            keep(Slots{1} << opening);
    }
    state.gained &= ~step.closed;
    state.groups = static_cast<std::uint32_t>(next.groups.size()) - state.first_group;
    // A group that holds an opening reaches its whole rim, and naming those cells adds nothing.
    if (!step.rims.empty()) {
        state.reached = 0;
        for (Slots& group : std::span(next.groups).subspan(state.first_group)) {
            for (const auto& [opening, rim] : step.rims)
                if ((group & opening) != 0) group &= ~rim;
            state.reached |= group;
        }
    }
    next.states.push_back(state);
}

/// The clicks that it costs for the groups on offer to stand in for one that reaches `needed`.
/// Groups that are apart do all that their union does, but one that is `taken` again costs a click.
int stand_in(std::span<const Slots> offered, Slots needed, std::uint64_t& taken) {
    assert(offered.size() <= 64);
    int cost = 0;
    for (int pass = 0; pass < 3; ++pass)
        for (std::size_t index = 0; needed != 0 && index < offered.size(); ++index) {
            const bool again = (taken >> index & 1) != 0;
            const bool fits =
                pass == 0 ? (needed & ~offered[index]) == 0 : (needed & offered[index]) != 0;
            if (!fits || again != (pass == 2)) continue;
            needed &= ~offered[index];
            taken |= std::uint64_t{1} << index;
            cost += again ? 1 : 0;
        }
    return cost;
}

/// Whether the groups of `worse` can save at most `slack` more clicks than those of `better`,
/// beyond one for each lone cell that `better` has not solved.
bool groups_within(const Layer& layer, const State& better, const State& worse,
                   const SweepStep& step, int slack) {
    const std::span<const Slots> offered = layer.groups_of(better);
    Slots counted = worse.gained & ~better.gained;
    std::uint64_t taken = 0;
    for (const Slots group : layer.groups_of(worse)) {
        if (Slots missing = group & ~better.reached; missing != 0) {
            missing &= ~std::exchange(counted, counted & ~group);
            // Chords on one rim are joined anyway, so reaching several saves one click.
            for (const auto& [opening, rim] : step.rims)
                if ((missing & rim) != 0) {
                    missing &= ~rim;
                    --slack;
                }
            slack -= count(missing);
        }
        slack -= stand_in(offered, group & better.reached, taken);
        if (slack < 0) return false;
    }
    return true;
}

/// Drops each state that another matches after paying a click for each way in which it is worse.
bool prune(Layer& layer, const SweepStep& step, solver::Budget& budget) {
    std::vector<State>& states = layer.states;
    for (State& state : states)
        state.merit = count(state.gained | state.reached) + static_cast<int>(state.groups);
    std::ranges::sort(states, {}, [](const State& state) {
        return std::tuple(state.cost, -state.merit, state.link);
    });
    auto end = states.begin();
    for (const State state : states) {
        const auto better = std::find_if(states.begin(), end, [&](const State& kept) {
            const int slack = state.cost - kept.cost - count(state.gained & ~kept.gained);
            return slack >= 0 && groups_within(layer, kept, state, step, slack);
        });
        if (!budget.spend(50 + (better - states.begin()))) return false;
        if (better == end) *end++ = state;
    }
    states.erase(end, states.end());
    return true;
}

} // namespace

std::optional<std::vector<Cell>> cheapest_chords(std::span<const SweepStep> steps,
                                                 solver::Budget& budget, std::size_t max_bytes) {
    Layer layer{.states = {State{}}};
    Layer next;
    std::vector<Link> links;
    std::vector<std::size_t> starts;
    for (const SweepStep& step : steps) {
        next.states.clear();
        next.groups.clear();
        for (Link link = 0; State state : layer.states)
            for (const bool chord : {false, true}) {
                state.link = link++;
                add_successor(next, state, layer.groups_of(state), step, chord);
            }
        if (!prune(next, step, budget)) return std::nullopt;
        std::swap(layer, next);
        starts.push_back(links.size());
        for (const State& state : layer.states)
            links.push_back(state.link);
        // The next step doubles the states, and a growing vector holds up to three times its size.
        const std::size_t states =
            layer.states.size() * sizeof(State) + layer.groups.size() * sizeof(Slots);
        if (3 * (links.size() * sizeof(Link) + 3 * states) > max_bytes) return std::nullopt;
    }
    std::vector<Cell> chords;
    Link link = 0;
    for (std::size_t index = steps.size(); index-- > 0;) {
        link = links[starts[index] + link / 2];
        if (link % 2 == 1) chords.push_back(steps[index].cell);
    }
    return chords;
}

} // namespace trowel::clicks
