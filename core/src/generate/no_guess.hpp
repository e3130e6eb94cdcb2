// The ways to a board that logic can clear. Everything here decides which board a seed gives,
// so a change needs a new generator version in the share code.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include <trowel/result.hpp>

#include "board/random.hpp"
#include "generate/playthrough.hpp"

namespace trowel {

struct NoGuessRequest {
    Size size;
    int mines = 0;
    /// It and its neighbours stay clear.
    Cell start;
    std::optional<Technique> needs;

    [[nodiscard]] Technique limit() const { return needs.value_or(Technique::Total); }
    [[nodiscard]] bool met_by(std::optional<Technique> hardest) const {
        return hardest && (!needs || hardest == needs);
    }
};

/// Deals random boards until one meets the request, so every such board is equally likely.
std::optional<Layout> deal_by_rejection(const NoGuessRequest& request, Random& random,
                                        const Control& control);

/// For a sparse board, where the harder techniques almost never arise by chance: finds a few mines
/// that need the technique in one corner, and deals the rest around them.
std::optional<Layout> deal_around_knot(const NoGuessRequest& request, Random& random,
                                       const Control& control);

/// Plays a random board, and changes a cell wherever logic is stuck.
std::optional<Layout> deal_by_repair(const NoGuessRequest& request, Random& random,
                                     const Control& control);

/// For a board too dense or narrow to repair: lays each cell only when a step of logic reaches it.
/// Makes no board that needs more than Pair on request.
std::optional<Layout> deal_by_carving(const NoGuessRequest& request, Random& random,
                                      const Control& control);

/// Whether a cell with these mines around it is the only link between two of its safe neighbours.
constexpr bool divides(Playthrough::Around mines) {
    // Going round the cell, count the safe sides and corners at which a run of safe cells begins.
    constexpr std::array ring{1, 2, 4, 7, 6, 5, 3, 0};
    const auto safe = [&](int place) { return (mines >> ring[place % 8] & 1) == 0; };
    int runs = 0;
    for (int side = 0; side < 8; side += 2)
        if (!safe(side) && (safe(side + 1) || safe(side + 2))) ++runs;
    return runs > 1;
}

/// The spots outside the first click's opening.
std::vector<Playthrough::Spot> spots_for_mines(const Playthrough& play, Cell start);

/// Moves a uniform choice of `count` spots to the front, and returns them.
std::span<Playthrough::Spot> draw_spots(std::span<Playthrough::Spot> spots, int count,
                                        Random& random);

} // namespace trowel
