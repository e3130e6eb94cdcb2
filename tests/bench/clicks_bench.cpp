// The fewest clicks, on boards that were not used for tuning.
#include <benchmark/benchmark.h>

#include <ctime>

#include <trowel/generate.hpp>

#include "board/random.hpp"
#include "clicks/fewest_clicks.hpp"

namespace trowel {

namespace {

void fewest_clicks(benchmark::State& state, Size size, int mines) {
    Rules rules = Rules::classic(size, mines);
    rules.first_click = FirstClick::Any;
    Seed seed{1'000'000};
    std::clock_t slowest = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const Layout layout = generate(rules, seed = advance(seed), std::nullopt).value();
        const std::clock_t began = std::clock();
        if (!clicks::fewest_clicks(layout)) state.counters["not_found"] += 1;
        slowest = std::max(slowest, std::clock() - began);
    }
    state.counters["slowest_ms"] = 1000.0 * static_cast<double>(slowest) / CLOCKS_PER_SEC;
}

BENCHMARK_CAPTURE(fewest_clicks, 30x16n99, Size{16, 30}, 99)->Iterations(1000);
BENCHMARK_CAPTURE(fewest_clicks, 30x30n225, Size{30, 30}, 225)->Iterations(20);

} // namespace

} // namespace trowel
