#include "solver/guesser.hpp"

#include <algorithm>

#include "solver/estimate.hpp"

namespace trowel::solver {

Style style_of(Strength strength) {
    switch (strength) {
    case Strength::Fast: return {.look_ahead_steps = 100'000};
    case Strength::Default:
        return {.candidates = 12,
                .look_ahead_steps = 4'000'000,
                .endgame_layouts = 1000,
                .endgame_steps = 1'000'000};
    case Strength::Best: break;
    }
    return {.candidates = 20,
            .finalists = 4,
            .look_ahead_steps = 40'000'000,
            .endgame_layouts = 4000,
            .endgame_steps = 20'000'000};
}

Choice Guesser::choose(const Field& field, const Tally& tally, const Budget& budget) {
    win_chance_.reset();
    if (!tally.exact()) {
        const std::vector<double> risks = estimate_risks(field, tally, budget);
        const Spot safest =
            std::ranges::min(field.unknown_spots(), {}, [&](Spot spot) { return risks[spot]; });
        return {.cell = field.geometry().cell(safest), .risk = risks[safest], .exact = false};
    }

    look_ahead_.enter(field, tally);
    // The endgames come first because they read the tally, which any further count overwrites.
    Budget endgame_budget = budget.with(style_.endgame_steps);
    std::optional<Spot> spot = solve_enclosed_part(field, tally, endgame_budget);
    if (!spot) spot = solve_board(field, tally, endgame_budget);
    Budget look_ahead_budget = budget.with(style_.look_ahead_steps);
    if (!spot && style_.toss_ups_first)
        spot = look_ahead_.toss_ups().unavoidable(look_ahead_budget);
    if (!spot) spot = look_ahead(look_ahead_budget);
    return {field.geometry().cell(*spot), look_ahead_.outlook().risk[*spot]};
}

// A part with a fixed number of mines that touches no other unknown cell is a game of its own. It
// has to be played some time, and playing it now leaves fewer layouts for the endgame.
std::optional<Spot> Guesser::solve_enclosed_part(const Field& field, const Tally& tally,
                                                 Budget& budget) {
    if (tally.parts.size() == 1 && tally.sea == 0) return std::nullopt;
    for (int index = 0; index < std::ssize(tally.parts) && budget.left() > 0; ++index) {
        const Part& part = tally.parts[index];
        const auto is_enclosed = [&](const Share& share) {
            for (const Spot spot : field.geometry().around(share.centre, share.cells))
                for (const Spot near : field.unknown_around(spot))
                    if (look_ahead_.outlook().part[near] != index) return false;
            return true;
        };
        if (part.least != part.most || !std::ranges::all_of(tally.shares_of(part), is_enclosed))
            continue;
        if (region_.list(field, tally, {&part, 1}, {}, part.least, style_.endgame_layouts, budget))
            if (const auto line = endgame_.solve(region_.worlds(), budget))
                return region_.spot(line->cell);
    }
    return std::nullopt;
}

std::optional<Spot> Guesser::solve_board(const Field& field, const Tally& tally, Budget& budget) {
    if (field.unknown() > Region::most_cells ||
        static_cast<double>(tally.layouts) > static_cast<double>(style_.endgame_layouts) + 0.5)
        return std::nullopt;
    const Outlook& outlook = look_ahead_.outlook();
    sea_ = outlook.unknown;
    std::erase_if(sea_, [&](Spot spot) { return outlook.part[spot] != Outlook::in_sea; });
    if (!region_.list(field, tally, tally.parts, sea_, field.mines_left(), style_.endgame_layouts,
                      budget))
        return std::nullopt;
    const auto line = endgame_.solve(region_.worlds(), budget);
    if (!line) return std::nullopt;
    win_chance_ = line->wins / static_cast<double>(region_.worlds().size());
    return region_.spot(line->cell);
}

Spot Guesser::look_ahead(Budget& budget) {
    const std::span<Candidate> shortlist = look_ahead_.shortlist(style_.candidates);
    if (shortlist.size() == 1) return shortlist.front().spot;
    std::span<Candidate> ranked = look_ahead_.rank(shortlist, budget);

    // A third move seldom overturns a clear lead, and cannot part mirror images.
    constexpr double clear_lead = 0.02;
    const auto twins = std::ranges::unique(
        ranked, [](const Candidate& a, const Candidate& b) { return a.score - b.score < 1e-9; });
    ranked = ranked.first(std::min(ranked.size() - twins.size(), style_.finalists));
    while (!ranked.empty() && ranked.back().score < ranked.front().score - clear_lead)
        ranked = ranked.first(ranked.size() - 1);
    if (ranked.size() > 1) look_ahead_.rank(ranked, budget, &sequel_);
    return shortlist.front().spot;
}

} // namespace trowel::solver
