#include "coach/demonstration.hpp"

#include <doctest/doctest.h>

#include <trowel/game.hpp>

#include "support/boards.hpp"

using namespace trowel;

TEST_CASE("the demonstration finishes any game, past wrong flags, and loses only on a guess") {
    int wins = 0;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        Game game = Game::deal(Rules::classic({9, 9}, 12), Seed{seed}).value();
        for (int col = 0; col < 9; ++col)
            game.mark({0, col});
        while (!game.over()) {
            const auto plan = seed % 2 == 0 ? next_moves : next_reasoned_moves;
            const auto moves = plan(situation_of(game, {4, 4}), {}).value().moves;
            REQUIRE_FALSE(moves.empty());
            for (const DemoMove& move : moves) {
                if (game.over()) break;
                move.kind == DemoMove::Kind::Open ? game.open(move.cell) : game.mark(move.cell);
                if (move.kind == DemoMove::Kind::Flag) CHECK(game.layout().is_mine(move.cell));
                if (game.status() == Status::Lost) CHECK(move.risk > 0);
            }
        }
        wins += game.status() == Status::Won ? 1 : 0;
    }
    CHECK(wins > 25);
}

TEST_CASE("a demonstration's captions tell a guess from a certainty") {
    CHECK(caption(Mode::Dig, {}) == "This block is certainly safe.");
    CHECK(caption(Mode::Bombs, {.risk = 0.25}).ends_with("The risk is 25%."));
}

TEST_CASE("a reasoned demonstration makes just the moves that its one sentence decides") {
    Situation row{.position = test::position_of({"1#1#"}, 1)};
    const Demonstration flag = next_reasoned_moves(row).value();
    CHECK(flag.reasons.at(0).text ==
          "The ringed 1 has just 1 cell for its mine. So the framed cell is a mine.");
    REQUIRE(flag.moves.size() == 1);
    CHECK(flag.moves[0].kind == DemoMove::Kind::Flag);

    row.flags = {{0, 1}, {0, 3}};
    const Demonstration open = next_reasoned_moves(row).value();
    CHECK(open.reasons.at(0).text ==
          "The ringed 1 already touches its mine. So the framed cell is safe.");
    REQUIRE(open.moves.size() == 2);
    CHECK(open.moves[0].kind == DemoMove::Kind::Unflag);
    CHECK(open.moves[1].cell == Cell{0, 3});

    CHECK(next_reasoned_moves({.position = test::position_of({"#1#"}, 1)})->reasons.empty());
}
