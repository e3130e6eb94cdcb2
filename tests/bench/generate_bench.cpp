// No-guess boards, named as sgt-mines names them: columns x rows, then the mines.
#include <benchmark/benchmark.h>

#include <trowel/generate.hpp>

#include "board/random.hpp"

namespace trowel {

namespace {

// The generator was tuned on seeds below this one.
constexpr Seed first_fresh_seed{1'000'000};

void no_guess(benchmark::State& state, Size size, int mines,
              std::optional<Technique> needs = std::nullopt) {
    Rules rules = Rules::classic(size, mines);
    rules.no_guess = true;
    rules.needs = needs;
    Seed seed = first_fresh_seed;
    double crowding = 0;
    for ([[maybe_unused]] const auto round : state) {
        const auto layout = generate(rules, seed, Cell{size.rows / 2, size.cols / 2});
        if (!layout) return state.SkipWithError(layout.error().message.c_str());
        seed = advance(seed);
        for (const Cell mine : layout->mine_cells())
            crowding += layout->number(mine);
    }
    state.counters["mines_beside_a_mine"] = {crowding / mines, benchmark::Counter::kAvgIterations};
}

#define NO_GUESS(name, ...)                                                                        \
    BENCHMARK_CAPTURE(no_guess, name, __VA_ARGS__)->Unit(benchmark::kMillisecond)

NO_GUESS(9x9n10, {9, 9}, 10);
NO_GUESS(16x16n40, {16, 16}, 40);
NO_GUESS(30x16n99, {16, 30}, 99);
NO_GUESS(9x9n35, {9, 9}, 35);
NO_GUESS(9x9n60, {9, 9}, 60);
NO_GUESS(16x16n170, {16, 16}, 170);
NO_GUESS(30x16n300, {16, 30}, 300);
NO_GUESS(30x16n170, {16, 30}, 170);
NO_GUESS(100x100n2000, {100, 100}, 2'000);
NO_GUESS(500x500n37500, {500, 500}, 37'500);
NO_GUESS(1000x1000n150000, {1000, 1000}, 150'000);
NO_GUESS(9x9n14_count, {9, 9}, 14, Technique::Count);
NO_GUESS(9x9n14_pair, {9, 9}, 14, Technique::Pair);
NO_GUESS(9x9n14_chain, {9, 9}, 14, Technique::Chain);
NO_GUESS(9x9n14_total, {9, 9}, 14, Technique::Total);
NO_GUESS(10x10n5_chain, {10, 10}, 5, Technique::Chain);

} // namespace

} // namespace trowel
