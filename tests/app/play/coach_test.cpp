#include "play/coach/coach.hpp"

#include <doctest/doctest.h>

#include "app/play/table.hpp"
#include "play/coach/sketch.hpp"

namespace trowel::play {

namespace {

/// The 1-2-1 pattern: once the bottom row is open, the mines are above the 1s.
struct CoachedTable : test::Table {
    Coach coach{{}};

    CoachedTable() : Table(test::game_of(Mode::Bombs, {"*.*", "..."})) {
        for (int col = 0; col < 3; ++col)
            click({1, col});
        coach.update(session, now);
    }
    explicit CoachedTable(Game game) : Table(std::move(game)) { coach.update(session, now); }

    bool until(const std::function<bool()>& done) {
        return frames_until([&] {
            coach.update(session, now);
            return done();
        });
    }
};

} // namespace

TEST_CASE("a hint can be put away while it is still being worked out") {
    CoachedTable table;
    Advisor& advisor = table.coach.advisor;
    table.coach.ask(table.session, {});
    REQUIRE(advisor.thinking());
    CHECK(advisor.drop_hint());
    CHECK_FALSE(advisor.thinking());
    CHECK_FALSE(advisor.drop_hint());
}

TEST_CASE("each press shows more of one hint, and a move clears it") {
    CoachedTable table;
    const Advisor& advisor = table.coach.advisor;
    table.coach.ask(table.session, {});
    table.coach.ask(table.session, {});
    REQUIRE(table.until([&] { return advisor.hint().has_value(); }));
    CHECK(advisor.hint_step() == 1);
    CHECK(advisor.hint()->choice->cell == Cell{0, 1});
    CHECK(table.assisted());
    CHECK(table.session.round().recording().hints == 1);

    table.flag({0, 0});
    table.coach.update(table.session, table.now);
    CHECK(advisor.hint());
    table.click({0, 1});
    table.coach.update(table.session, table.now);
    CHECK_FALSE(advisor.hint());
}

TEST_CASE("a new game starts without the odds, and never gets those of the last one") {
    CoachedTable table;
    Advisor& advisor = table.coach.advisor;
    advisor.want_odds(true);
    table.coach.update(table.session, table.now);
    CHECK(table.assisted());
    REQUIRE(table.session.deal(Rules::bombs({5, 8}, 4), table.now));
    table.coach.update(table.session, table.now);
    CHECK_FALSE(advisor.outlook());
    CHECK_FALSE(table.assisted());
    advisor.toggle_odds();
    REQUIRE(table.until([&] { return advisor.outlook().has_value(); }));
    CHECK(advisor.outlook()->odds.risk.size() == Size{5, 8});
    CHECK(advisor.outlook()->odds.risk[{0, 0}] == doctest::Approx(0.1));
    CHECK(advisor.outlook()->guess);
}

TEST_CASE("a loss is explained from the position before it, and that is no assistance") {
    CoachedTable table;
    table.click({0, 2});
    const Inquest& inquest = table.coach.inquest;
    REQUIRE(table.until([&] { return inquest.finding().has_value(); }));
    CHECK(inquest.finding()->loss.kind == LossKind::ProvableMine);
    CHECK(test::picture_of(inquest.finding()->before) == "###/121");
    table.coach.ask(table.session, {});
    CHECK(inquest.step() == 0);
    CHECK_FALSE(table.assisted());
    table.session.undo(table.now);
    table.coach.update(table.session, table.now);
    CHECK_FALSE(inquest.finding());
}

TEST_CASE("watching makes one move a step, and clears a no-guess board despite a wrong flag") {
    Rules rules = Rules::classic({16, 16}, 40);
    rules.no_guess = true;
    CoachedTable table(Game::deal(rules, Seed{9}).value());
    table.session.set_input_options({.question_marks = true}, table.now);
    table.coach.autopilot.step();
    REQUIRE(table.until([&] { return table.session.under_way(); }));
    CHECK(table.session.game().moves() == 1);
    CHECK(table.assisted());

    const Game& game = table.session.game();
    for (int index = 0; game.flags().empty(); ++index)
        if (!game.layout().is_mine(game.size().cell(index))) table.flag(game.size().cell(index));
    table.coach.autopilot.run(true, table.now);
    REQUIRE(table.until([&] {
        table.wait(400);
        return game.over();
    }));
    CHECK(game.status() == Status::Won);
}

TEST_CASE("an edit that makes a position impossible is named, and undo mends it") {
    Sketch sketch({test::position_of({"###", "121"}, 2), {}}, Mode::Classic);
    Advisor advisor({});
    advisor.want_odds(true);

    const auto answered = [&] {
        advisor.update(sketch.subject());
        return !advisor.outlook_is_stale();
    };
    sketch.set({1, 0}, number_face(3));
    REQUIRE(test::eventually(answered));
    CHECK(advisor.failure().value_or(Error{}).message.find("the 3 at 1,0") != std::string::npos);
    sketch.undo();
    REQUIRE(test::eventually(answered));
    CHECK(advisor.outlook().value().odds.safe == std::vector<Cell>{{0, 1}});
}

} // namespace trowel::play
