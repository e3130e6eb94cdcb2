// Reviews of whole games on large boards, named by the side of the board.
#include <benchmark/benchmark.h>

#include "coach/review.hpp"
#include "support/long_games.hpp"

namespace trowel {

namespace {

void review_large(benchmark::State& state, Recording (*play)(const Rules&, Seed), bool no_guess) {
    const auto side = static_cast<int>(state.range());
    Rules rules = Rules::classic({side, side}, side * side / 5);
    rules.no_guess = no_guess;
    const Recording game = play(rules, Seed{1});
    for ([[maybe_unused]] const auto round : state) {
        const Review judged = review(game).value();
        state.counters["moves"] = static_cast<double>(judged.moves.size());
        state.counters["guesses"] = judged.summary.guesses;
    }
}

#define REVIEW_LARGE(name, ...)                                                                    \
    BENCHMARK_CAPTURE(review_large, name, __VA_ARGS__)                                             \
        ->Arg(100)                                                                                 \
        ->Arg(316)                                                                                 \
        ->Arg(632)                                                                                 \
        ->Unit(benchmark::kMillisecond)

REVIEW_LARGE(no_guess, test::game_by_logic, true);
REVIEW_LARGE(logic, test::game_by_logic, false);
REVIEW_LARGE(reading_order, test::game_in_reading_order, false);

} // namespace

} // namespace trowel
