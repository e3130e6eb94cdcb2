// Exact odds and the auto-player. The odds/ benchmarks need the reference positions.
#include <algorithm>
#include <cmath>
#include <ctime>

#include <benchmark/benchmark.h>

#include <trowel/generate.hpp>

#include "board/cells.hpp"
#include "board/random.hpp"
#include "coach/hint.hpp"
#include "generate/scatter.hpp"
#include "solver/player.hpp"
#include "support/reference_positions.hpp"

namespace trowel {

namespace {

// The strategies were tuned on seeds below this one.
constexpr Seed first_untuned_seed{1'000'000'000};

template <class Work>
double cpu_milliseconds(Work work) {
    const std::clock_t began = std::clock();
    work();
    return 1000 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC;
}

void odds_of_all_ordinary(benchmark::State& state) {
    const auto positions = test::reference_positions("ordinary");
    if (positions.empty()) return state.SkipWithError("no reference positions");
    for ([[maybe_unused]] const auto round : state)
        for (const auto& [path, position] : positions)
            benchmark::DoNotOptimize(exact_odds(position));
}

void odds_of_slowest_hard(benchmark::State& state) {
    const auto positions = test::reference_positions("hard");
    if (positions.empty()) return state.SkipWithError("no reference positions");
    const auto slowest = std::ranges::max_element(positions, {}, [](const auto& entry) {
        // One run is too short for the clock, and would pick a position by chance.
        return cpu_milliseconds([&] {
            for (int run = 0; run < 30; ++run)
                benchmark::DoNotOptimize(exact_odds(entry.second));
        });
    });
    state.SetLabel(slowest->first.stem().string());
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(exact_odds(slowest->second));
}

/// How far the odds with no budget are from the exact ones, where a third of the numbers show.
void estimates_of_scattered(benchmark::State& state) {
    constexpr Size size{24, 24};
    Random random(first_untuned_seed);
    double cells = 0;
    double error = 0;
    double far_off = 0;
    for ([[maybe_unused]] const auto round : state) {
        const Layout layout = scatter(size, 173, random);
        Position position(size, layout.mines());
        for (const Cell cell : every_cell(size))
            if (!layout.is_mine(cell) && random.below(3) == 0)
                position.open(cell, layout.number(cell));
        const Odds exact = exact_odds(position).value();
        const Odds estimate = exact_odds(position, {.budget = 0}).value();
        for (const Cell cell : every_cell(size)) {
            if (!exact.exact || estimate.risk[cell] == 0 || estimate.risk[cell] == 1) continue;
            const double points = 100 * std::abs(estimate.risk[cell] - exact.risk[cell]);
            ++cells;
            error += points;
            far_off += points > 20 ? 1 : 0;
        }
    }
    state.counters["cells"] = cells;
    state.counters["mean_points_off"] = error / cells;
    state.counters["over_20_points_off"] = far_off;
}

Layout safe_corner_board(Size size, int mines, Seed seed) {
    Rules rules = Rules::classic(size, mines);
    rules.first_click = FirstClick::Safe;
    return generate(rules, seed, Cell{}).value();
}

/// A 1000 x 1000 game at Expert's density, with half of its safe cells open.
Position half_played_giant() {
    const Layout layout = safe_corner_board({1000, 1000}, 206'000, first_untuned_seed);
    Position position(layout.size(), layout.mines());
    solver::Player player(layout.size(), solver::style_of(Strength::Fast));
    player.new_game(layout.mines());
    const auto open = [&](Cell cell) {
        position.open(cell, layout.number(cell));
        player.see(cell, layout.number(cell));
    };
    for (const Cell cell : every_cell(layout.size()))
        if (cell.row % 20 + cell.col % 20 == 0 && !layout.is_mine(cell)) open(cell);
    for (int opened = 0; opened < 400'000; ++opened) {
        const Choice choice = player.next().value();
        if (choice.risk > 0) break;
        open(choice.cell);
    }
    return position;
}

void odds_of_giant(benchmark::State& state) {
    const Position position = half_played_giant();
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(exact_odds(position));
}

void hint_on_giant(benchmark::State& state) {
    const Situation situation{.position = half_played_giant(), .focus = {500, 500}};
    for ([[maybe_unused]] const auto round : state)
        benchmark::DoNotOptimize(hint_for(situation));
}

void play_expert(benchmark::State& state, const solver::Style& style) {
    constexpr Size size{16, 30};
    solver::Player player(size, style);
    Seed seed = first_untuned_seed;
    double wins = 0;
    for ([[maybe_unused]] const auto round : state) {
        wins += solver::play_out(player, safe_corner_board(size, 99, seed), {}) ? 1 : 0;
        seed = advance(seed);
    }
    state.counters["win_rate"] = {wins, benchmark::Counter::kAvgIterations};
    state.counters["games_a_second"] = {1, benchmark::Counter::kIsIterationInvariantRate};
}

/// Its time is that of the slowest single move in 2,000 Expert games.
void slowest_move_at_best(benchmark::State& state) {
    constexpr Size size{16, 30};
    solver::Player player(size, solver::style_of(Strength::Best));
    for ([[maybe_unused]] const auto round : state) {
        double slowest = 0;
        for (int game = 0; game < 2000; ++game) {
            const Layout layout = safe_corner_board(size, 99, advance(first_untuned_seed, game));
            player.new_game(layout.mines());
            for (std::optional<Choice> choice = Choice{};
                 choice && !layout.is_mine(choice->cell);) {
                player.see(choice->cell, layout.number(choice->cell));
                slowest = std::max(slowest, cpu_milliseconds([&] { choice = player.next(); }));
            }
        }
        state.SetIterationTime(slowest / 1000);
        state.counters["slowest_ms"] = slowest;
    }
}

#define IN_MS(name, ...)                                                                           \
    benchmark::RegisterBenchmark(name, __VA_ARGS__)->Unit(benchmark::kMillisecond)

[[maybe_unused]] const std::array solver_benchmarks{
    IN_MS("odds/ordinary_all", odds_of_all_ordinary),
    IN_MS("odds/hard_slowest", odds_of_slowest_hard),
    IN_MS("estimates/scattered", estimates_of_scattered)->Iterations(200),
    IN_MS("giant/odds", odds_of_giant),
    IN_MS("giant/hint", hint_on_giant),
    IN_MS("autoplay/fast", play_expert, solver::style_of(Strength::Fast))->Iterations(10'000),
    IN_MS("autoplay/default", play_expert, solver::style_of(Strength::Default))->Iterations(5000),
    IN_MS("autoplay/best", play_expert, solver::style_of(Strength::Best))->Iterations(2000),
    IN_MS("move/best_slowest", slowest_move_at_best)->Iterations(1)->UseManualTime(),
};

} // namespace

} // namespace trowel
