#include <algorithm>

#include "board/cells.hpp"
#include "generate/no_guess.hpp"
#include "generate/solvability_checker.hpp"

namespace trowel {

namespace {

// Rejection may deal this many cells in all. That is 520 Expert boards, of which one in six will
// do.
constexpr int cells_to_deal = 250'000;
constexpr int cells_to_deal_for_a_technique = 1'000'000;

// A knot has a few mines in a corner, and a margin of clear cells that the numbers come from.
constexpr int knot_mines = 6;
constexpr int knot_side = 6;
constexpr int knot_margin = 2;
constexpr int knots_to_deal = 100'000;
constexpr int deals_around_a_knot = 64;

/// Adds the missing mines to `base`, at cells that `allowed` accepts, until the board will do.
template <class Allowed>
std::optional<Layout> deal_until_fit(const NoGuessRequest& request, const Playthrough& base,
                                     Allowed allowed, int deals, Random& random,
                                     const Control& control) {
    auto spots = spots_for_mines(base, request.start);
    std::erase_if(spots, [&](auto spot) { return !allowed(base.cell(spot)); });
    const int missing = request.mines - base.mines();
    if (missing > std::ssize(spots)) return std::nullopt;

    // A dense board takes fewer flips if it starts full of mines.
    const bool dense = 2 * missing > std::ssize(spots);
    Playthrough undealt = base;
    if (dense)
        for (const auto spot : spots)
            undealt.flip(spot);

    Playthrough play = undealt;
    SolvabilityChecker checker(play);
    for (; deals > 0 && !control.stopped(); --deals, play = undealt) {
        const auto mines = draw_spots(spots, missing, random);
        for (const auto spot : dense ? std::span(spots).subspan(missing) : mines)
            play.flip(spot);
        if (std::ranges::any_of(mines, [&](auto spot) { return play.has_twin(spot); })) continue;
        play.prove(play.spot(request.start));
        if (request.met_by(checker.finish(request.limit()))) return play.layout();
    }
    return std::nullopt;
}

} // namespace

std::vector<Playthrough::Spot> spots_for_mines(const Playthrough& play, Cell start) {
    std::vector<Playthrough::Spot> spots;
    spots.reserve(play.size().cells());
    for (const Cell cell : every_cell(play.size()))
        if (distance(cell, start) > 1) spots.push_back(play.spot(cell));
    return spots;
}

std::span<Playthrough::Spot> draw_spots(std::span<Playthrough::Spot> spots, int count,
                                        Random& random) {
    for (int i = 0; i < count; ++i)
        std::swap(spots[i], spots[random.between(i, static_cast<int>(spots.size()) - 1)]);
    return spots.first(count);
}

std::optional<Layout> deal_by_rejection(const NoGuessRequest& request, Random& random,
                                        const Control& control) {
    const int deals =
        (request.needs ? cells_to_deal_for_a_technique : cells_to_deal) / request.size.cells();
    if (deals == 0) return std::nullopt;
    const auto anywhere = [](Cell) { return true; };
    return deal_until_fit(request, Playthrough(request.size), anywhere, deals, random, control);
}

std::optional<Layout> deal_around_knot(const NoGuessRequest& request, Random& random,
                                       const Control& control) {
    const Size size = request.size;
    // Puts the corner furthest from the start at the top left, and back again.
    const auto mirrored = [&](Cell cell) {
        return Cell{request.start.row * 2 < size.rows ? size.rows - 1 - cell.row : cell.row,
                    request.start.col * 2 < size.cols ? size.cols - 1 - cell.col : cell.col};
    };
    const Size corner{std::min(size.rows, knot_side + knot_margin),
                      std::min(size.cols, knot_side + knot_margin)};
    const Cell start = mirrored(request.start);
    const NoGuessRequest small{
        corner,
        std::min(request.mines, knot_mines),
        {std::min(start.row, corner.rows - 1), std::min(start.col, corner.cols - 1)},
        request.needs};
    const auto in_knot = [](Cell cell) { return Size{knot_side, knot_side}.contains(cell); };
    const auto knot =
        deal_until_fit(small, Playthrough(corner), in_knot, knots_to_deal, random, control);
    if (!knot) return std::nullopt;

    Playthrough base(size);
    for (const Cell mine : knot->mine_cells())
        base.flip(base.spot(mirrored(mine)));
    const auto outside = [&](Cell cell) { return !corner.contains(mirrored(cell)); };
    const int deals = deals_around_a_knot + cells_to_deal / size.cells();
    return deal_until_fit(request, base, outside, deals, random, control);
}

} // namespace trowel
