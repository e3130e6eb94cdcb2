// Written against release 1.0. It must build unchanged against every later one.
#include <iostream>

#include <trowel/game.hpp>
#include <trowel/generate.hpp>
#include <trowel/solver.hpp>

int main() {
    using namespace trowel;
    std::cout << Game::deal(Rules::bombs({.rows = 5, .cols = 5}, 13), Seed{7}).error().message
              << '\n';

    Rules rules = Rules::classic({.rows = 9, .cols = 9}, 10);
    rules.no_guess = true;
    const Cell start{.row = 4, .col = 4};
    Game game(rules, generate(rules, Seed{7}, start).value());
    for (game.open(start); !game.over();)
        game.open(exact_odds(game.position()).value().safe.at(0));
    std::cout << (game.status() == Status::Won ? "won" : "lost") << '\n';
}
