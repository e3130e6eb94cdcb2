#include "solver/derivation.hpp"

#include <algorithm>
#include <map>

#include "solver/analysis.hpp"
#include "solver/irreducible.hpp"

namespace trowel::solver {

namespace {

class ProofCutter {
public:
    ProofCutter(const Derivation& derivation, LayoutCounter& counter, Budget& budget)
        : derivation_(derivation),
          geometry_(derivation.given.geometry()),
          counter_(counter),
          budget_(budget),
          constraints_(derivation.given) {}

    std::optional<Proof> cut(int last, Spot goal) {
        // Backwards, to find which cells each step is needed for.
        std::map<int, std::vector<Spot>> needed{{last, {goal}}};
        for (auto entry = needed.rbegin(); entry != needed.rend(); ++entry)
            for (const Spot spot : support(entry->first, entry->second))
                needed[derivation_.step_of[spot]].push_back(spot);

        // Forwards, to say what each step decides when only the kept ones have gone before.
        Proof proof{.cell = geometry_.cell(goal)};
        for (auto& [step, spots] : needed) {
            std::erase_if(spots,
                          [&](Spot spot) { return constraints_.mark(spot) != Knowledge::Unknown; });
            if (spots.empty() || constraints_.mark(goal) != Knowledge::Unknown) continue;
            proof.steps.push_back(replay(derivation_.steps[step], spots));
            proof.technique = std::max(proof.technique, proof.steps.back().technique);
            if (budget_.exhausted()) return std::nullopt;
        }
        if (constraints_.mark(goal) == Knowledge::Unknown) return std::nullopt;
        proof.mine = constraints_.mark(goal) == Knowledge::Mine;
        return proof;
    }

private:
    bool forces(const std::vector<Clue>& clues, const std::vector<Spot>& spots) {
        counter_.survey(CountQuery::about(clues), budget_);
        return std::ranges::all_of(spots, [&](Spot spot) {
            const double risk = counter_.risk_at(spot);
            return risk == 0 || risk == 1;
        });
    }

    /// The number at `spot` as it stands if only the cells in `proved` have been proved.
    [[nodiscard]] Clue clue_given(Spot spot, const std::vector<Spot>& proved) const {
        Clue clue = derivation_.given.clue(spot);
        for (int d = 0; d < 8; ++d) {
            const Spot near = geometry_.step(spot, d);
            if (std::ranges::find(proved, near) == proved.end()) continue;
            clue.cells &= static_cast<Ring>(~(1 << d));
            if (derivation_.derived.mark(near) == Knowledge::Mine) --clue.need;
        }
        return clue;
    }

    /// The earlier cells without which the step would not decide these.
    std::vector<Spot> support(int index, const std::vector<Spot>& decided) {
        constexpr int most_clues_to_trim = 64;
        const Derivation::Step& step = derivation_.steps[index];
        std::vector<Spot> earlier;
        if (step.technique == Technique::Total) earlier = derivation_.given.unknown_spots();
        for (const Spot clue : derivation_.clues_of(step))
            for (const Spot spot : derivation_.given.unknown_around(clue))
                earlier.push_back(spot);
        std::erase_if(earlier, [&](Spot spot) {
            const int by = derivation_.step_of[spot];
            return by == Derivation::no_step || by >= index;
        });
        sort_without_repeats(earlier);
        if (step.technique == Technique::Total || step.clues > most_clues_to_trim) return earlier;

        std::ranges::stable_sort(earlier, {}, [&](Spot spot) { return derivation_.step_of[spot]; });
        return irreducible(std::move(earlier), budget_, [&](const std::vector<Spot>& proved) {
            std::vector<Clue> clues;
            for (const Spot spot : derivation_.clues_of(step))
                if (const Clue clue = clue_given(spot, proved); clue.cells != 0)
                    clues.push_back(clue);
            return forces(clues, decided);
        });
    }

    Deduction replay(const Derivation::Step& step, const std::vector<Spot>& wanted) {
        const bool total = step.technique == Technique::Total;
        std::vector<Clue> clues;
        for (const Spot spot : derivation_.clues_of(step))
            if (const Clue clue = constraints_.clue(spot); clue.cells != 0) clues.push_back(clue);
        // Steps found together can make each other simpler.
        if (step.technique == Technique::Pair)
            clues = irreducible(clues, budget_, [&](const std::vector<Clue>& some) {
                return forces(some, wanted);
            });

        Deduction deduction{.technique =
                                clues.size() == 1 && !total ? Technique::Count : step.technique,
                            .clues = cells_of(geometry_, clues)};
        std::vector<Spot> scope;
        if (total) {
            for (Spot spot = 0; spot < geometry_.spots(); ++spot)
                scope.push_back(spot);
        } else {
            for (const Clue& clue : clues)
                for (const Spot spot : geometry_.around(clue.spot))
                    scope.push_back(spot);
            sort_without_repeats(scope);
        }
        sort_by_mark(scope, deduction.given_safe, deduction.given_mines);
        std::erase_if(scope,
                      [&](Spot spot) { return constraints_.mark(spot) != Knowledge::Unknown; });

        const CountQuery query{clues, static_cast<int>(scope.size()),
                               total ? std::optional(constraints_.mines_left()) : std::nullopt};
        decide_certain(counter_.survey(query, budget_), constraints_);
        sort_by_mark(scope, deduction.safe, deduction.mines);
        return deduction;
    }

    void sort_by_mark(const std::vector<Spot>& spots, std::vector<Cell>& safe,
                      std::vector<Cell>& mines) const {
        for (const Spot spot : spots) {
            if (constraints_.mark(spot) == Knowledge::Safe) safe.push_back(geometry_.cell(spot));
            if (constraints_.mark(spot) == Knowledge::Mine) mines.push_back(geometry_.cell(spot));
        }
    }

    const Derivation& derivation_;
    const Geometry& geometry_;
    LayoutCounter& counter_;
    Budget& budget_;
    Constraints constraints_;
};

} // namespace

std::optional<Proof> extract_proof(const Derivation& derivation, int step, Spot spot,
                                   LayoutCounter& counter, Budget& budget) {
    return ProofCutter(derivation, counter, budget).cut(step, spot);
}

} // namespace trowel::solver
