#include <trowel/game.hpp>

#include <doctest/doctest.h>

#include "support/boards.hpp"

namespace trowel {

using test::game_of;
using test::picture_of;

TEST_CASE("in Bombs and Dig a click opens one cell, even a 0") {
    for (const Mode mode : {Mode::Bombs, Mode::Dig}) {
        Game game = game_of(mode, {"....", "....", "...*"});
        CHECK(game.status() == Status::Ready);
        CHECK(game.open({0, 0}));
        CHECK(game.open({1, 2}));
        CHECK(picture_of(game) == "0###/##1#/####");
        CHECK(game.status() == Status::Playing);
    }
}

TEST_CASE("a number counts all eight neighbours, and none beyond the edge") {
    const Layout layout = test::layout_of({"***.", "*.*.", "***."});
    CHECK(layout.number({1, 1}) == 8);
    CHECK(layout.number({0, 3}) == 2);
    CHECK(layout.number({1, 3}) == 3);
}

TEST_CASE("in Classic an empty area opens by itself, around flags and through question marks") {
    Game game = game_of(Mode::Classic, {".....", ".....", "....*"});
    game.mark({2, 0});
    game.mark({0, 2});
    game.mark({0, 2}, true);
    CHECK(picture_of(game) == "##?##/#####/F####");
    game.open({0, 0});
    CHECK(picture_of(game) == "00000/00011/F001#");
}

TEST_CASE("opening every safe cell wins, with or without flags") {
    Game game = game_of(Mode::Bombs, {"..", ".*"});
    game.open({0, 0});
    game.open({0, 1});
    CHECK(game.mines_left() == 1);
    game.open({1, 0});
    CHECK(game.status() == Status::Won);
    CHECK(game.mines_left() == 0);
    CHECK_FALSE(game.open({1, 1}));
    CHECK_FALSE(game.mark({1, 1}));
}

TEST_CASE("opening a mine loses, even on the first click, and undo goes back") {
    Game game = game_of(Mode::Bombs, {"..", ".*"});
    game.open({1, 1});
    CHECK(game.status() == Status::Lost);
    CHECK_FALSE(game.open({0, 0}));
    CHECK_FALSE(game.position().is_open({1, 1}));
    CHECK(game.undo());
    CHECK(game.status() == Status::Ready);
    CHECK_FALSE(game.undo());
}

TEST_CASE("a flag guards its cell and counts against the mines left") {
    Game game = game_of(Mode::Bombs, {"..", ".*"});
    game.mark({0, 0});
    game.mark({1, 1});
    CHECK(game.mines_left() == -1);
    CHECK_FALSE(game.open({1, 1}));
    game.mark({0, 0});
    game.mark({1, 1}, true);
    CHECK(picture_of(game) == "##/#?");
    CHECK(game.mines_left() == 1);
}

TEST_CASE("a chord needs as many flags as the number, and trusts them") {
    Game game = game_of(Mode::Bombs, {"*..", "...", "..."});
    game.open({1, 1});
    CHECK_FALSE(game.chord({1, 1}));
    game.mark({2, 2});
    CHECK(game.chord({1, 1}));
    CHECK(picture_of(game) == "*10/110/00F");
    CHECK(game.status() == Status::Lost);
}

TEST_CASE("moves off the board change nothing") {
    Game game = game_of(Mode::Classic, {"..", ".*"});
    for (const Cell cell : {Cell{-1, 0}, {0, -1}, {2, 0}, {0, 2}})
        CHECK_FALSE((game.open(cell) || game.mark(cell) || game.chord(cell)));
    CHECK(game.moves() == 0);
}

} // namespace trowel
