// Proofs are found as a person would look for them: a harder technique is tried only when the
// simpler ones decide nothing more, and the simple ones are tried again after each success.
#include <algorithm>
#include <cmath>

#include "solver/analysis.hpp"
#include "solver/clue_search.hpp"
#include "solver/derivation.hpp"
#include "solver/irreducible.hpp"
#include "solver/local_proof.hpp"

namespace trowel {

using namespace solver;

namespace {

class Prover {
public:
    /// Proves the cell at `focus`, or if `any_safe`, some safe cell close to it.
    Prover(Constraints given, Spot focus, bool any_safe, LayoutCounter& counter,
           const Budget& budget)
        : derivation_{.given = given, .derived = std::move(given)},
          constraints_(derivation_.derived),
          focus_(focus),
          any_safe_(any_safe),
          counter_(counter),
          budget_(budget),
          search_budget_(budget.with(budget.left() / 4)),
          search_(constraints_, counter, search_budget_) {
        derivation_.step_of.assign(constraints_.geometry().spots(), Derivation::no_step);
    }

    std::optional<Proof> run(bool with_total = true) {
        for (;;) {
            while (count_round()) {
            }
            if (goal_)
                return extract_proof(derivation_, goal_->step, goal_->spot, counter_, budget_);
            if (budget_.exhausted() ||
                !(pair_round() || chain_step() || (with_total && total_step())))
                return std::nullopt;
        }
    }

private:
    struct Goal {
        Spot spot = 0;
        int step = 0;
        double effort = 0;
    };
    struct Found {
        PairDeduction deduction;
        int length = 0;
    };

    /// How many steps it took to prove the cells of one kind around a number.
    [[nodiscard]] int length_behind(Spot number,
                                    std::optional<Knowledge> kind = std::nullopt) const {
        constexpr int longest = 1000;
        int length = 0;
        for (const Spot spot : derivation_.given.unknown_around(number))
            if (const int step = derivation_.step_of[spot]; step != Derivation::no_step)
                if (!kind || constraints_.mark(spot) == kind)
                    length += derivation_.steps[step].length;
        return std::min(length, longest);
    }

    bool count_round() {
        std::vector<Found> round;
        const std::vector<Spot> changed = constraints_.take_changed();
        for (const Spot spot : changed) {
            const Clue clue = constraints_.clue(spot);
            if (clue.cells == 0) continue;
            if (clue.need == 0)
                round.push_back({{{spot}, clue}, 1 + length_behind(spot, Knowledge::Mine)});
            else if (clue.need == size_of(clue.cells))
                round.push_back({{clue, {spot}}, 1 + length_behind(spot, Knowledge::Safe)});
            else
                unpaired_.push_back(spot);
        }
        apply(Technique::Count, round);
        return !changed.empty() && (any_safe_ || !goal_);
    }

    bool pair_round() {
        std::vector<Found> round;
        sort_without_repeats(unpaired_);
        for (const Spot spot : std::exchange(unpaired_, {}))
            constraints_.find_pairs(spot, [&](const PairDeduction& deduction) {
                round.push_back({deduction, 1 + length_behind(deduction.mined.spot) +
                                                length_behind(deduction.cleared.spot)});
                return true;
            });
        apply(Technique::Pair, round);
        return !round.empty();
    }

    /// Where several deductions decide a cell, the one with the shortest proof is recorded.
    void apply(Technique technique, std::vector<Found>& round) {
        std::ranges::stable_sort(round, {}, &Found::length);
        for (const auto& [deduction, length] : round) {
            const auto [first, second] = std::minmax(deduction.mined.spot, deduction.cleared.spot);
            const std::array clues{first, second};
            begin_step(technique, std::span(clues).first(first == second ? 1 : 2), length);
            record_all(deduction.mined, true);
            record_all(deduction.cleared, false);
        }
    }

    void apply(Technique technique, const Forcing& forcing) {
        std::vector<Spot> clues;
        int length = 1;
        for (const Clue& clue : forcing.clues) {
            clues.push_back(clue.spot);
            length += length_behind(clue.spot);
        }
        std::ranges::sort(clues);
        begin_step(technique, clues, length);
        record(forcing.spot, forcing.mine);
    }

    void begin_step(Technique technique, std::span<const Spot> clues, int length) {
        derivation_.steps.push_back({technique, static_cast<int>(derivation_.clue_spots.size()),
                                     static_cast<int>(clues.size()), length});
        derivation_.clue_spots.insert(derivation_.clue_spots.end(), clues.begin(), clues.end());
    }

    void record_all(const Clue& clue, bool mine) {
        for (const Spot spot : constraints_.geometry().around(clue.spot, clue.cells))
            record(spot, mine);
    }

    void record(Spot spot, bool mine) {
        if (constraints_.mark(spot) != Knowledge::Unknown) return;
        const int step = static_cast<int>(derivation_.steps.size()) - 1;
        if (is_goal(spot, mine)) {
            // In ranking proofs, one more step costs as much as this many cells of distance.
            constexpr double cells_per_step = 4;
            const double effort =
                std::sqrt(remoteness(spot)) + cells_per_step * derivation_.steps.back().length;
            if (!goal_ || effort < goal_->effort) goal_ = {spot, step, effort};
            if (any_safe_) return; // Whatever followed from it would be a longer proof.
        }
        derivation_.step_of[spot] = step;
        constraints_.decide(spot, mine);
    }

    [[nodiscard]] bool is_goal(Spot spot, bool mine) const {
        return any_safe_ ? !mine : spot == focus_;
    }

    [[nodiscard]] int remoteness(Spot spot) const {
        return constraints_.geometry().remoteness(focus_, spot);
    }

    struct Certain {
        Spot spot = 0;
        bool mine = false;
    };

    /// The certain cells among these shares, closest to the focus first.
    [[nodiscard]] std::vector<Certain> certain_in(std::span<const Share> shares) const {
        std::vector<Certain> cells;
        for (const Share& share : shares)
            if (share.certain())
                for (const Spot spot : constraints_.geometry().around(share.centre, share.cells))
                    cells.push_back({spot, share.risk == 1});
        std::ranges::stable_sort(cells, {},
                                 [&](const Certain& cell) { return remoteness(cell.spot); });
        return cells;
    }

    bool chain_step() {
        constexpr std::size_t most_wanted = 24;
        const std::vector<Clue> clues = constraints_.clues();
        const LayoutCounts& counts =
            counter_.survey(CountQuery{clues, constraints_.unknown()}, budget_);
        const auto leads_to_goal = [&](const Certain& cell) {
            return is_goal(cell.spot, cell.mine);
        };

        // Only a component that holds a goal is worth working on.
        std::vector<Share> shares;
        std::vector<Clue> useful;
        for (const Part& part : counts.parts)
            if (std::ranges::any_of(certain_in(counts.shares_of(part)), leads_to_goal)) {
                std::ranges::copy(counts.shares_of(part), std::back_inserter(shares));
                std::ranges::copy(part.clues, std::back_inserter(useful));
            }
        const std::vector<Certain> certain = certain_in(shares);
        std::vector<Spot> wanted;
        for (const bool goals : {true, false})
            for (const Certain& cell : certain)
                if (leads_to_goal(cell) == goals && wanted.size() < most_wanted)
                    wanted.push_back(cell.spot);

        std::optional<Forcing> chain;
        if (!certain.empty()) {
            const Certain goal = *std::ranges::find_if(certain, leads_to_goal);
            chain = search_.shortest_chain(useful, wanted);
            if (!chain) chain = search_.long_chain(useful, goal.spot, goal.mine);
        } else if (!counts.skipped.empty()) {
            chain = chain_in_hard_component();
        }
        if (chain) apply(Technique::Chain, *chain);
        return chain.has_value();
    }

    /// Where a whole component cannot be counted, patches of it still can.
    std::optional<Forcing> chain_in_hard_component() {
        Constraints patched = constraints_;
        patched.forget_safe();
        prove_in_patches(patched, counter_, budget_);
        std::optional<Certain> closest;
        for (const Spot spot : constraints_.unknown_spots()) {
            const bool mine = patched.mark(spot) == Knowledge::Mine;
            if (patched.mark(spot) == Knowledge::Unknown || !is_goal(spot, mine)) continue;
            if (!closest || remoteness(spot) < remoteness(closest->spot)) closest = {spot, mine};
        }
        if (!closest) return std::nullopt;
        return search_.long_chain(constraints_.clues(), closest->spot, closest->mine);
    }

    bool total_step() {
        constexpr int most_tried = 4;
        const LayoutCounts& counts = counter_.survey(constraints_, budget_);
        Constraints decided = constraints_;
        decide_certain(counts, decided);
        std::vector<Spot> goals = constraints_.unknown_spots();
        std::erase_if(goals, [&](Spot spot) {
            return decided.mark(spot) == Knowledge::Unknown ||
                   !is_goal(spot, decided.mark(spot) == Knowledge::Mine);
        });
        // Cells that touch no number come first: they tend to need the plainest argument.
        const auto rank = [&](Spot spot) {
            bool touches_number = false;
            for (const Spot near : constraints_.geometry().around(spot))
                touches_number |= constraints_.mark(near) == Knowledge::Open;
            return std::tuple(touches_number, remoteness(spot), spot);
        };
        std::ranges::sort(goals, {}, rank);
        goals.resize(std::min<std::size_t>(goals.size(), most_tried));

        const std::vector<Clue> clues = constraints_.clues();
        std::optional<Forcing> best;
        for (const Spot spot : goals) {
            Forcing forcing =
                search_.with_total(clues, spot, decided.mark(spot) == Knowledge::Mine);
            if (!best || forcing.clues.size() < best->clues.size()) best = std::move(forcing);
        }
        if (best) apply(Technique::Total, *best);
        return best.has_value();
    }

    Derivation derivation_;
    Constraints& constraints_;
    Spot focus_;
    bool any_safe_;
    LayoutCounter& counter_;
    Budget budget_;
    Budget search_budget_; // Running out of this one makes a proof longer, but does not lose it.
    ClueSearch search_;
    std::vector<Spot> unpaired_;
    std::optional<Goal> goal_;
};

Result<std::optional<Proof>> find_proof(const Position& position, Cell focus, bool any_safe,
                                        const SolveOptions& options) {
    Analysis analysis(position, options);
    if (analysis.failure) return tl::unexpected(*analysis.failure);
    if (!position.size().contains(focus)) return std::nullopt;
    Constraints& constraints = analysis.constraints;
    const Spot spot = constraints.geometry().spot(focus);
    decide_certain(*analysis.counts, constraints);
    const bool certain =
        constraints.mark(spot) == Knowledge::Safe || constraints.mark(spot) == Knowledge::Mine;
    if (any_safe ? constraints.safe().empty() : !certain) {
        const bool in_doubt =
            any_safe ? constraints.unknown() > 0 : constraints.mark(spot) == Knowledge::Unknown;
        if (in_doubt && !analysis.counts->exact()) return tl::unexpected(out_of_budget());
        return std::nullopt;
    }

    // Writing down a simple proof is not counting, and must work however small the budget is.
    const Budget budget = analysis.budget.with(std::max(options.budget, default_budget));
    Constraints given = given_constraints(position, options);
    if (!any_safe && given.mark(spot) != Knowledge::Unknown) return std::nullopt;
    auto proof = Prover(std::move(given), spot, any_safe, analysis.counter, budget).run();
    if (options.control.stopped()) return tl::unexpected(cancelled());
    if (!proof) return tl::unexpected(out_of_budget());
    return proof;
}

} // namespace

std::optional<Proof> solver::prove_any_safe_without_total(Constraints given, Spot focus,
                                                          const Budget& budget) {
    LayoutCounter counter(given.geometry());
    return Prover(std::move(given), focus, true, counter, budget.with(default_budget)).run(false);
}

Result<std::optional<Proof>> prove(const Position& position, Cell cell,
                                   const SolveOptions& options) {
    return find_proof(position, cell, false, options);
}

Result<std::optional<Proof>> prove_any_safe(const Position& position, Cell focus,
                                            const SolveOptions& options) {
    const Size size = position.size();
    focus = {std::max(std::min(focus.row, size.rows - 1), 0),
             std::max(std::min(focus.col, size.cols - 1), 0)};
    return find_proof(position, focus, true, options);
}

} // namespace trowel
