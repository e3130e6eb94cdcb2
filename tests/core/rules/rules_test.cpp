#include <trowel/rules.hpp>

#include <doctest/doctest.h>

#include "rules/limits.hpp"
#include "text/words.hpp"

namespace trowel {

namespace {

std::string refusal(const Rules& rules) {
    const auto valid = check(rules);
    return valid ? "accepted" : valid.error().message;
}

} // namespace

TEST_CASE("Bombs takes 5 or more a side and fewer bombs than half of the cells") {
    CHECK(default_rules(Mode::Bombs) == Rules::bombs({5, 5}, 1));
    CHECK(check(Rules::bombs({5, 5}, 12)));
    CHECK(check(Rules::bombs({5, 6}, 14)));
    CHECK(check(Rules::bombs({1000, 5}, 1)));
    CHECK(refusal(Rules::bombs({5, 5}, 13)) ==
          "5 x 5 holds at most 12 bombs: fewer than half of the cells");
    CHECK_FALSE(check(Rules::bombs({5, 6}, 15)));
    CHECK(refusal(Rules::bombs({5, 5}, 0)) == "Bombs needs at least 1 bomb, not 0");
    CHECK(refusal(Rules::bombs({4, 5}, 1)) == "Bombs takes 5 to 1000 rows, not 4");
    CHECK(refusal(Rules::bombs({5, 1001}, 1)) == "Bombs takes 5 to 1000 columns, not 1001");
}

TEST_CASE("a dig site is square, 8 or more a side, with 5 artifacts to a tenth of the blocks") {
    Rules rules = Rules::dig(8);
    CHECK(check(rules));
    CHECK(refusal(Rules::dig(7)) == "Dig takes 8 to 1000 rows, not 7");
    rules.mines = 7;
    CHECK(refusal(rules) == "8 x 8 holds at most 6 artifacts: a tenth of the blocks");
    rules.mines = 4;
    CHECK(refusal(rules) == "Dig needs at least 5 artifacts, not 4");
    rules.size.cols = 9;
    CHECK(refusal(rules) == "A dig site is square, and 8 x 9 is not");
}

TEST_CASE("Classic leaves room for the first click") {
    Rules rules = Rules::classic({9, 9}, 73);
    CHECK(refusal(rules) ==
          "9 x 9 holds at most 72 mines: an opening on the first click needs 9 clear cells");
    CHECK(refusal(Rules::classic({3, 3}, 1)).starts_with("3 x 3 has no room for a mine"));
    rules.first_click = FirstClick::Safe;
    CHECK(mine_range(rules).most == 80);
    rules.no_guess = true;
    CHECK(mine_range(rules).most == 72);
}

TEST_CASE("the aids are on in Classic alone") {
    CHECK(default_rules(Mode::Classic).first_click == FirstClick::Opening);
    CHECK(default_rules(Mode::Classic).cascade);
    for (const Mode mode : {Mode::Bombs, Mode::Dig}) {
        CHECK(default_rules(mode).first_click == FirstClick::Any);
        CHECK_FALSE(default_rules(mode).cascade);
    }
}

TEST_CASE("each game speaks in its own words") {
    const char* const text = "<Open> a <cell>, not <a mine>: 1 < 2 <b> <<mines>>";
    CHECK(say(Mode::Classic, text) == "Open a cell, not a mine: 1 < 2 <b> <mines>");
    CHECK(say(Mode::Bombs, text) == "Open a cell, not a bomb: 1 < 2 <b> <bombs>");
    CHECK(say(Mode::Dig, text) == "Dig a block, not an artifact: 1 < 2 <b> <artifacts>");
}

} // namespace trowel
