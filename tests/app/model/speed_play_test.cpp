#include <doctest/doctest.h>

#include "app/model/table.hpp"
#include "formats/trowel_file.hpp"
#include "store/history/game_rows.hpp"

namespace trowel::test {
namespace {

struct SpeedTable : Table {
    explicit SpeedTable(Range expert = any_bbbv) : Table(small_game()) {
        controller.set_speed_play(BbbvRanges{any_bbbv, any_bbbv, expert});
        REQUIRE(controller.deal(ranked_levels[2].rules(), now));
    }
};

} // namespace

TEST_CASE("speed play has no pause and no undo, and applies only to the ranked levels") {
    SpeedTable table;
    table.click({8, 8});
    table.controller.set_paused(true, table.now);
    table.wait(1000);
    CHECK(table.time() == Millis{1000});
    CHECK(!table.controller.can_undo());
    CHECK(!table.controller.recording().paused);
    REQUIRE(table.controller.restart(table.now));
    CHECK(table.controller.speed_play());
    CHECK(!table.controller.can_undo());

    REQUIRE(table.controller.deal(Rules::classic({16, 30}, 99), table.now));
    table.click({8, 8});
    table.controller.set_paused(true, table.now);
    CHECK(table.controller.paused());
    const store::GameRow row(table.controller.recording());
    CHECK(row.summary.paused);
    CHECK(store::GameRow(formats::read_trowel(row.replay).value()).summary.paused);
}

TEST_CASE("speed play deals within the range of 3BV") {
    SpeedTable table({130, 135});
    table.click({8, 8});
    REQUIRE(table.frames_until([&] { return table.controller.begun(); }));
    CHECK(Range{130, 135}.contains(figures_of(table.controller.recording()).bbbv));
}

TEST_CASE("a win in speed play below the minimum 3BV is no record") {
    Recording game{.rules = ranked_levels[0].rules(), .layout = Layout({8, 8})};
    for (int mine = 0; mine < 10; ++mine)
        game.layout.set_mine(game.layout.size().cell(mine), true);
    game.inputs = {{{}, InputKind::Open, centre_of({7, 7})}};
    REQUIRE(figures_of(game).bbbv == 1);
    CHECK(store::GameRow(game).summary.counts_as == Outcome::Won);
    game.speed_play = true;
    CHECK(!store::GameRow(game).summary.counts_as);
    CHECK(store::GameRow(game).summary.remark() == "low 3BV");
}

} // namespace trowel::test
