#include "game/figures.hpp"

#include <doctest/doctest.h>

#include "game/describe.hpp"
#include "support/games.hpp"

namespace trowel::test {

TEST_CASE("openings that share their rim remain two") {
    const Figures figures = figures_of(recording_of({"...*", "....", "....", "*..."}, {}));
    CHECK(figures.openings == 1);
    const Figures apart = figures_of(recording_of({"..*", "...", "*.."}, {}));
    CHECK(apart.openings == 2);
    CHECK(apart.bbbv == 2);
    CHECK(apart.islands == 0);
    CHECK(apart.outcome == Outcome::Board);
}

TEST_CASE("an opening is solved once all of its zeros are open") {
    const Picture board{".....*."};
    const Step wrong_flag{InputKind::Mark, {0, 2}};
    CHECK(figures_of(recording_of(board, {wrong_flag, {.cell = {0, 0}}})).bbbv_solved == 0);
    const Step rim_flag{InputKind::Mark, {0, 4}};
    const Figures figures = figures_of(recording_of(board, {rim_flag, {.cell = {0, 0}}}));
    CHECK(figures.bbbv_solved == 1);
    CHECK(figures.bbbv == 2);
    CHECK(figures.outcome == Outcome::Unfinished);
    CHECK(figures.efficiency() == 0.5);
    CHECK_FALSE(figures.bbbv_per_second());
}

TEST_CASE("without a cascade every safe cell needs its click") {
    Recording game = recording_of({"....*"}, {{.cell = {0, 0}}, {.cell = {0, 1}}});
    game.rules.cascade = false;
    const Figures figures = figures_of(game);
    CHECK(figures.bbbv == 4);
    CHECK(figures.bbbv_per_second() == 4.0);
}

TEST_CASE("times, dates and boards in words") {
    CHECK(describe(Millis{49'259}) == "49.25 s");
    CHECK(describe(Millis{1'184'575}) == "19:44.57");
    CHECK(iso_date(Timestamp{Millis{1'700'000'000'999}}) == "2023-11-14T22:13:20Z");
    CHECK(describe_board(Mode::Classic, {16, 30}, 99) == "Expert");
    CHECK(describe_board(Mode::Bombs, {9, 9}, 10) == "9 × 9, 10 bombs");
    CHECK(describe_board(Mode::Dig, {10, 10}, std::nullopt) == "10 × 10");
}

} // namespace trowel::test
