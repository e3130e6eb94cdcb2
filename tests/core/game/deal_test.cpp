#include <map>
#include <set>

#include <doctest/doctest.h>

#include <trowel/game.hpp>
#include <trowel/generate.hpp>

#include "board/random.hpp"
#include "support/boards.hpp"

namespace trowel {

namespace {

/// Pearson's statistic for how evenly the deals fall over the layouts, which must all turn up.
double unevenness(const Rules& rules, Cell start, int layouts) {
    constexpr int deals_each = 100;
    std::map<std::vector<Cell>, int> seen;
    for (int deal = 0; deal < layouts * deals_each; ++deal)
        ++seen[generate(rules, advance(Seed{0}, deal), start).value().mine_cells()];
    CHECK(std::ssize(seen) == layouts);
    double statistic = 0;
    for (const auto& [layout, times] : seen)
        statistic += (times - deals_each) * (times - deals_each) / double{deals_each};
    return statistic;
}

} // namespace

// The limits are the chi-squared distribution's 99.9th percentiles.
TEST_CASE("every layout is equally likely, whatever protects the first click") {
    CHECK(unevenness(Rules::bombs({5, 5}, 2), {0, 0}, 300) < 380);
    Rules rules = Rules::classic({3, 4}, 3);
    CHECK(unevenness(rules, {0, 0}, 56) < 93);
    rules.first_click = FirstClick::Safe;
    CHECK(unevenness(rules, {1, 1}, 165) < 226);
}

TEST_CASE("the first click gets what the rules promise, on the fullest board too") {
    for (int deal = 0; deal < 81; ++deal) {
        Rules rules = Rules::classic({9, 9}, 72);
        const Cell start = rules.size.cell(deal);
        Game opening = Game::deal(rules, advance(Seed{0}, deal)).value();
        opening.open(start);
        CHECK(opening.position().number(start) == 0);
        CHECK(opening.layout().mine_cells().size() == 72);

        rules.first_click = FirstClick::Safe;
        rules.mines = 80;
        Game safe = Game::deal(rules, advance(Seed{0}, deal)).value();
        safe.open(start);
        CHECK(safe.status() == Status::Won);
    }
}

TEST_CASE("restart keeps the size and the bombs, and never repeats a layout, even for one seed") {
    for (const FirstClick protection : {FirstClick::Any, FirstClick::Safe, FirstClick::Opening}) {
        Rules rules = Rules::bombs({5, 6}, 1);
        rules.first_click = protection;
        Game game = Game::deal(rules, Seed{1}).value();
        game.open({2, 2});
        for (int round = 0; round < 300; ++round) {
            const Layout played = game.layout();
            REQUIRE(game.restart(advance(Seed{1}, round / 2)));
            CHECK(game.status() == Status::Ready);
            game.open({2, 2});
            CHECK(game.layout() != played);
            CHECK(game.layout().mines() == 1);
            CHECK(game.size() == rules.size);
            CHECK(game.layout() == generate(rules, *game.seed(), Cell{2, 2}).value());
        }
    }
}

TEST_CASE("each restart of a dig changes the number of artifacts, within 5 to a tenth") {
    for (const int side : {8, 12}) {
        Rules rules = Rules::dig(side);
        rules.first_click = FirstClick::Safe;
        Game game = Game::deal(rules, Seed{1}).value();
        std::set<int> counts;
        for (int round = 0; round < 200; ++round) {
            const int before = game.layout().mines();
            REQUIRE(game.restart(advance(Seed{1}, round)));
            const int announced = game.layout().mines();
            game.open({0, 0});
            CHECK(game.layout().mines() == announced);
            CHECK(announced != before);
            counts.insert(announced);
        }
        CHECK(*counts.begin() == 5);
        CHECK(*counts.rbegin() == side * side / 10);
    }
}

TEST_CASE("undoing the first click leaves the layout where it is") {
    Game game = Game::deal(Rules::classic({9, 9}, 40), Seed{3}).value();
    game.open({0, 0});
    const Layout settled = game.layout();
    game.undo();
    game.open(settled.mine_cells().front());
    CHECK(game.layout() == settled);
    CHECK(game.status() == Status::Lost);
}

} // namespace trowel
