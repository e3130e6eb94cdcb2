// Plays the same Expert boards from a safe corner by one strategy after another, each with one idea
// more, and prints the table of docs/performance.md.
//
//   compare_strategies FIRST_SEED GAMES
#include <cmath>
#include <cstdio>
#include <functional>
#include <string>

#include <fmt/format.h>

#include <trowel/generate.hpp>

#include "board/random.hpp"
#include "seed_range.hpp"
#include "solver/analysis.hpp"
#include "solver/player.hpp"

namespace {

using namespace trowel;
using namespace trowel::solver;

constexpr Size expert{16, 30};

struct Strategy {
    std::string_view title;
    Style style;
    /// Overrules the player's guesses, for a strategy simpler than any Style.
    std::function<Cell(const Position&)> guess;
};

Cell safest_guess(const Position& position, bool past_dead_cells) {
    const Odds odds = exact_odds(position).value();
    const Constraints constraints = given_constraints(position, {.known_mines = odds.mines});
    return constraints.geometry().cell(
        std::ranges::min(constraints.unknown_spots(), {}, [&](Spot spot) {
            // Equal risks can differ in their last bits.
            const auto risk = std::llround(odds.risk[constraints.geometry().cell(spot)] * 1e9);
            return std::tuple(past_dead_cells && is_dead(constraints, spot), risk,
                              size_of(constraints.clue(spot).cells));
        }));
}

std::vector<Strategy> strategies() {
    const Style fast = style_of(Strength::Fast);
    Style glance = fast;
    glance.toss_ups_first = false;
    Style two_moves = style_of(Strength::Default);
    two_moves.endgame_layouts = 0;
    return {
        {"The safest cell; of equals, the one with the fewest unknown neighbours", glance,
         [](const Position& position) { return safest_guess(position, false); }},
        {"Pass over dead cells", glance,
         [](const Position& position) { return safest_guess(position, true); }},
        {"Prefer, at a glance, cells that bring in few untouched ones", glance},
        {"Take unavoidable 50/50s first (`fast`)", fast},
        {"Look two moves ahead, with the fitted weights", two_moves},
        {"Play enclosed parts and endgames perfectly (`default`)", style_of(Strength::Default)},
        {"A third move, a longer shortlist and a larger endgame (`best`)",
         style_of(Strength::Best)},
    };
}

bool wins(const Strategy& strategy, Player& player, const Layout& layout) {
    Position seen(expert, layout.mines());
    player.new_game(layout.mines());
    for (std::optional<Choice> choice = Choice{}; choice; choice = player.next()) {
        const Cell cell = strategy.guess && choice->risk > 0 ? strategy.guess(seen) : choice->cell;
        if (layout.is_mine(cell)) return false;
        seen.open(cell, layout.number(cell));
        player.see(cell, layout.number(cell));
    }
    return true;
}

/// The mean of the game-by-game differences, with its 95% interval, in points.
std::string gain(const std::vector<bool>& before, const std::vector<bool>& after) {
    double sum = 0;
    double changed = 0;
    for (std::size_t game = 0; game < after.size(); ++game) {
        if (before[game] == after[game]) continue;
        sum += after[game] ? 1 : -1;
        ++changed;
    }
    const auto games = static_cast<double>(after.size());
    return fmt::format("{:.2f} ± {:.2f}", 100 * sum / games,
                       196 * std::sqrt(changed - sum * sum / games) / games);
}

} // namespace

int main(int argc, char** argv) {
    const std::optional<SeedRange> range = read_seed_range(argc, argv);
    if (!range) return 2;
    const auto [first, games] = *range;

    Rules rules = Rules::classic(expert, 99);
    rules.first_click = FirstClick::Safe;
    std::vector<bool> before;
    for (const Strategy& strategy : strategies()) {
        Player player(expert, strategy.style);
        std::vector<bool> won(games);
        for (int game = 0; game < games; ++game)
            won[game] = wins(strategy, player, *generate(rules, advance(first, game), Cell{}));
        fmt::print("| {} | {:.2f}% | {} |\n", strategy.title,
                   100.0 * static_cast<double>(std::ranges::count(won, true)) / games,
                   before.empty() ? "" : gain(before, won));
        std::fflush(stdout);
        before = std::move(won);
    }
}
