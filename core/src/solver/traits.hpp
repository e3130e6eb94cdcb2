// What a guess is judged by. Its score is a weighted sum of these traits, and the weights are
// fitted to how often such guesses go on to win.
#pragma once

#include <array>
#include <cstdint>

namespace trowel::solver {

/// Each trait is an average over all layouts, in which one with a mine in the cell counts as 0. A
/// "useful" cell is one that is not dead; "blank" is a cell with no unknown mine beside it.
enum Trait : std::uint8_t {
    // The cell itself.
    Survives,
    OwnRisk,
    RiskPerNeighbour,
    UnknownNeighbours,
    KnownMines, ///< Beside it.
    InSea,      ///< It touches no number.
    OnEdge,
    NextToEdge,
    InCorner,
    InTossUp, ///< See TossUps::Stake.
    SettlesTossUp,
    // Its number proves no useful cell safe, so another guess must follow.
    Stuck,
    NextRisk, ///< Of the safest useful cell.
    NextRiskSquared,
    SecondRisk,
    ThirdRisk,
    NextIsBlank,
    NextInSea,
    // Its number proves useful cells safe.
    OneSafe,
    TwoSafe,
    ThreeSafe,
    NoneBlank, ///< The chance that none of them is blank.
    OneSafeNotBlank,
    LaterRisk, ///< Of the safest useful cell, should the safe ones lead nowhere.
    LaterRiskIfNoneBlank,
    LaterSecondRiskPerSafe,
    // The score of the best move after that. Only a three-move search finds these.
    ScoreIfStuck,
    ScoreIfOneSafe,
    ScoreIfTwoSafe,
    ScoreIfThreeSafe,
    TraitCount
};

using Traits = std::array<double, TraitCount>;

struct TraitWeight {
    double always = 0;
    /// Added in full on an untouched board, and fading as cells are settled.
    double early = 0;
};
using Weights = std::array<TraitWeight, TraitCount>;

extern const Weights two_move_weights;
extern const Weights three_move_weights;

constexpr double score_of(const Traits& traits, const Weights& weights, double earliness) {
    double score = 0;
    for (int trait = 0; trait < TraitCount; ++trait)
        score += traits[trait] * (weights[trait].always + earliness * weights[trait].early);
    return score;
}

} // namespace trowel::solver
