#include "game/timed_game.hpp"

#include <doctest/doctest.h>

#include "support/boards.hpp"

namespace trowel {

namespace {

using enum InputKind;

/// A board with the 1 in the middle open and its mine at the top left.
struct Hand {
    TimedGame timed;

    explicit Hand(InputOptions input_options = {})
        : timed(opened(test::game_of(Mode::Bombs, {"*...", "....", "...."})), input_options) {}

    static Game opened(Game game) {
        game.open({1, 1});
        return game;
    }

    Hand& at(Cell cell, std::initializer_list<InputKind> kinds) {
        for (const InputKind kind : kinds)
            timed.apply({{}, kind, centre_of(cell)});
        return *this;
    }

    Hand& flag_the_mine() { return at({0, 0}, {RightDown, RightUp}); }
    [[nodiscard]] std::string board() const { return test::picture_of(timed.game()); }
    [[nodiscard]] Clicks clicks() const { return timed.gestures().clicks(); }
    [[nodiscard]] Press press() const { return timed.gestures().press(); }
};

constexpr const char* chorded_board = "F10#/110#/000#";

} // namespace

TEST_CASE("a cell opens on the release, where the release is") {
    Hand hand;
    CHECK(hand.at({0, 0}, {LeftDown}).board() == "####/#1##/####");
    CHECK(hand.press() == Press::Single);
    CHECK(hand.at({2, 3}, {LeftUp}).board() == "####/#1##/###0");
    CHECK(hand.press() == Press::None);
}

TEST_CASE("a release off the board opens nothing, though it counts") {
    Hand hand;
    hand.at({0, 0}, {LeftDown}).timed.apply({{}, LeftUp, {-3, 4}});
    CHECK(hand.board() == "####/#1##/####");
    CHECK(hand.clicks() == Clicks{.left = 1});
}

TEST_CASE("a flag appears on the press") {
    CHECK(Hand().at({0, 0}, {RightDown}).board() == "F###/#1##/####");
}

TEST_CASE("both buttons chord on the first release, and the second does nothing") {
    for (const bool left_first : {true, false}) {
        Hand hand;
        hand.flag_the_mine().at({1, 1}, {LeftDown, RightDown});
        CHECK(hand.press() == Press::Block);
        CHECK(hand.at({1, 1}, {left_first ? LeftUp : RightUp}).board() == chorded_board);
        CHECK(hand.at({2, 3}, {left_first ? RightUp : LeftUp}).board() == chorded_board);
        CHECK(hand.clicks() == Clicks{.right = 1, .chords = 1});
    }
}

TEST_CASE("the middle button and Shift chord") {
    CHECK(Hand().flag_the_mine().at({1, 1}, {MiddleDown, MiddleUp}).board() == chorded_board);
    CHECK(Hand().flag_the_mine().at({1, 1}, {ShiftLeftDown, LeftUp}).board() == chorded_board);
}

TEST_CASE("the 1.5 click is one right click and one chord") {
    Hand hand;
    CHECK(hand.at({0, 0}, {RightDown}).at({1, 1}, {LeftDown, LeftUp, RightUp}).board() ==
          chorded_board);
    CHECK(hand.clicks() == Clicks{.right = 1, .chords = 1});
}

TEST_CASE("a left click on a number chords only with the setting") {
    CHECK(Hand().flag_the_mine().at({1, 1}, {LeftDown, LeftUp}).board() == "F###/#1##/####");
    CHECK(Hand({.left_chords = true}).flag_the_mine().at({1, 1}, {LeftDown, LeftUp}).board() ==
          chorded_board);
}

TEST_CASE("letting go forgets a held button") {
    CHECK(Hand().at({0, 0}, {LeftDown, LetGo, LeftUp}).board() == "####/#1##/####");
}

} // namespace trowel
