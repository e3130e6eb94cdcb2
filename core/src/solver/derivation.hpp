// A record of how each cell came to be proved, and the short proof that can be cut out of it.
#pragma once

#include <vector>

#include <trowel/solver.hpp>

#include "solver/layout_counter.hpp"

namespace trowel::solver {

struct Derivation {
    struct Step {
        Technique technique = Technique::Count;
        int first_clue = 0;
        int clues = 0;
        /// About how many steps a proof that ends with this one has.
        int length = 1;
    };
    static constexpr int no_step = -1;

    [[nodiscard]] std::span<const Spot> clues_of(const Step& step) const {
        return std::span(clue_spots).subspan(step.first_clue, step.clues);
    }

    Constraints given;   ///< Before the first step.
    Constraints derived; ///< After the last.
    std::vector<Step> steps;
    std::vector<Spot> clue_spots;
    std::vector<int> step_of; ///< By spot: the step that decided it.
};

/// The proof that `step` decides `spot`, with only the earlier steps that this needs. Empty if the
/// budget ran out.
std::optional<Proof> extract_proof(const Derivation& derivation, int step, Spot spot,
                                   LayoutCounter& counter, Budget& budget);

} // namespace trowel::solver
