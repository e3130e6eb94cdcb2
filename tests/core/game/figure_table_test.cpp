#include "game/figure_table.hpp"

#include <doctest/doctest.h>

#include "game/speed_play.hpp"
#include "support/games.hpp"

namespace trowel {

TEST_CASE("the table works out each figure, and has none where it does not apply") {
    const Figures half{.outcome = Outcome::Lost,
                       .time = Millis{10'000},
                       .bbbv = 80,
                       .bbbv_solved = 20,
                       .clicks = {20, 5, 15},
                       .effective_clicks = 30};
    const auto text = [&](std::string_view id, Size size = {16, 16}) {
        return figure_named(id)->text({half, size, 40});
    };
    CHECK(text("estimated_time_ms") == "40.00 s");
    CHECK(text("ioe") == "50%");
    CHECK(text("correctness") == "75%");
    CHECK(text("throughput") == "67%");
    CHECK(text("rqp") == "5.00");
    CHECK(text("qg") == "2.51");
    CHECK(text("stnb") == "32.32");
    CHECK(text("double_per_second") == "1.50");
    CHECK(text("stnb", {16, 17}) == "–");
    CHECK(text("zini") == "–");
    for (const FigureRow& row : figure_table())
        CHECK(row.value({Figures{}, {8, 8}, 10}).has_value() == (row.id == "bbbv"));
}

TEST_CASE("a figure that is shown during a game does not depend on where the mines are") {
    const std::vector<test::Step> steps{{InputKind::Open, {0, 1}}, {InputKind::Mark, {0, 0}}};
    const Figures one = figures_of(test::recording_of({"*....", "....*"}, steps));
    const Figures other = figures_of(test::recording_of({"..**.", "....."}, steps));
    REQUIRE(one != other);
    for (const FigureRow& row : figure_table())
        if (row.known == FigureRow::Known::Live)
            CHECK(row.value({one, {2, 5}, 2}) == row.value({other, {2, 5}, 2}));
}

TEST_CASE("a board is dealt within a range of 3BV, with its first click safe and its marks kept") {
    Game game = Game::deal(ranked_levels[0].rules(), Seed{1}).value();
    game.mark({7, 7});
    for (int bbbv = 5; bbbv <= 30; bbbv += 5) {
        const Game dealt = settle_within(game, {3, 3}, {bbbv, bbbv}).value();
        CHECK(figures_of(TimedGame(dealt, {})).bbbv == bbbv);
        CHECK(!dealt.layout().is_mine({3, 3}));
        CHECK(dealt.flags() == game.flags());
    }
    std::stop_source stop;
    stop.request_stop();
    CHECK(settle_within(game, {3, 3}, {99, 99}, {stop.get_token()}).error().cause ==
          Error::Cause::Cancelled);
}

} // namespace trowel
