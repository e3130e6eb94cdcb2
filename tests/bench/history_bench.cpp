// Reviewing, reading files, saving moves, and a history of 100,000 games.

#include <benchmark/benchmark.h>

#include <trowel/generate.hpp>
#include <trowel/solver.hpp>

#include "board/random.hpp"
#include "coach/review.hpp"
#include "formats/formats.hpp"
#include "model/history_model.hpp"
#include "model/replay/playback.hpp"
#include "store/history/game_writer.hpp"
#include "support/folders.hpp"

namespace trowel {

namespace {

/// A won Expert game of 5,000 inputs or so. Every 20th move is made blindly, as a hasty player's
/// is, which gives the review mistakes to prove.
Recording expert_replay(Seed seed) {
    const Rules rules = Rules::classic({16, 30}, 99);
    Recording recording{.rules = rules, .layout = *generate(rules, seed, Cell{8, 8})};
    Game game(rules, recording.layout);
    Random random(seed);
    for (Cell cell{8, 8}; game.open(cell);) {
        for (int step = 24; step >= 0; --step)
            recording.inputs.push_back({Millis{10 * recording.inputs.size()},
                                        step > 0 ? InputKind::Move : InputKind::Open,
                                        {centre_of(cell).x - step, centre_of(cell).y}});
        if (game.over()) break;
        cell = best_move(game.position(), Strength::Fast)->value().cell;
        for (bool blind = game.moves() % 20 == 0;
             blind || game.layout().is_mine(cell) || game.state(cell) == CellState::Open;
             blind = false)
            cell = rules.size.cell(random.below(rules.size.cells()));
    }
    return recording;
}

void review_expert_game(benchmark::State& state) {
    std::array<Recording, 20> games;
    for (std::uint64_t seed = 0; seed < games.size(); ++seed)
        games[seed] = expert_replay(Seed{seed});
    for (std::size_t next = 0; state.KeepRunning(); ++next)
        benchmark::DoNotOptimize(review(games[next % games.size()]));
}
BENCHMARK(review_expert_game)->Unit(benchmark::kMillisecond);

/// What an import does with each file.
void import_expert_replay(benchmark::State& state) {
    const std::string bytes = *formats::write(expert_replay(Seed{1}), "game.evf");
    while (state.KeepRunning())
        benchmark::DoNotOptimize(store::GameRow(*formats::read(bytes, {"game.evf"})));
}
BENCHMARK(import_expert_replay)->Unit(benchmark::kMillisecond);

void seek_in_expert_replay(benchmark::State& state) {
    model::Playback replay(expert_replay(Seed{1}));
    Random random(Seed{1});
    while (state.KeepRunning())
        replay.seek(Millis{random.below(static_cast<int>(replay.duration().count()))});
}
BENCHMARK(seek_in_expert_replay)->Unit(benchmark::kMillisecond);

/// The argument is the side of the board.
void save_one_move(benchmark::State& state) {
    const int side = static_cast<int>(state.range(0));
    const test::ScratchFolder folder;
    store::GameWriter writer(folder.path() / "history.sqlite");
    writer.begin({Rules::bombs({side, side}, 0), Layout({side, side}), {}, {Input{}}});
    if (!writer.flush()) return state.SkipWithError("the history cannot be written");
    while (state.KeepRunning()) {
        writer.advance({{Input{}}});
        benchmark::DoNotOptimize(writer.flush());
    }
}
BENCHMARK(save_one_move)->Arg(9)->Arg(1000)->Unit(benchmark::kMillisecond);

/// Made once, since that takes seconds.
const std::filesystem::path& long_history() {
    static const test::ScratchFolder folder;
    static const std::filesystem::path path = [] {
        store::GameWriter writer(folder.path() / "history.sqlite");
        Random random(Seed{1});
        const Layout layout({1, 3}, std::array{Cell{0, 1}});
        for (int game = 0; game < 100'000; ++game) {
            writer.begin({.rules = Rules::bombs({1, 3}, 1),
                          .layout = layout,
                          .inputs = {{{}, InputKind::Open, centre_of({0, 0})},
                                     {Millis{random.below(99'999)}, InputKind::Open,
                                      centre_of({0, random.between(1, 2)})}},
                          .played_at = Timestamp{std::chrono::minutes{game + 1}}});
            writer.finish(1);
        }
        if (const auto saved = writer.flush(); !saved)
            throw std::runtime_error(saved.error().message);
        return folder.path() / "history.sqlite";
    }();
    return path;
}

void read_long_history(benchmark::State& state) {
    store::History history(long_history());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(history.games());
}
BENCHMARK(read_long_history)->Unit(benchmark::kMillisecond);

void best_times_of_long_history(benchmark::State& state) {
    store::History history(long_history());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(history.best_times({}));
}
BENCHMARK(best_times_of_long_history)->Unit(benchmark::kMillisecond);

void sort_long_history(benchmark::State& state) {
    const auto games = std::make_shared<const std::vector<store::PastGame>>(
        *store::History(long_history()).games());
    while (state.KeepRunning())
        benchmark::DoNotOptimize(
            model::answer(games, {{}, model::HistoryView::List, store::SortKey::Speed}));
}
BENCHMARK(sort_long_history)->Unit(benchmark::kMillisecond);

} // namespace

} // namespace trowel
