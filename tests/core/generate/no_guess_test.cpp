#include <trowel/generate.hpp>
#include <trowel/solver.hpp>

#include <algorithm>
#include <map>

#include <doctest/doctest.h>

#include "board/cells.hpp"
#include "generate/no_guess.hpp"
#include "generate/solvability_checker.hpp"
#include "rules/limits.hpp"
#include "support/boards.hpp"
#include "support/slow_logic.hpp"

namespace trowel {

namespace {

constexpr std::array every_technique{Technique::Count, Technique::Pair, Technique::Chain,
                                     Technique::Total};

Rules no_guess(Rules rules, std::optional<Technique> needs = {}) {
    rules.no_guess = true;
    rules.needs = needs;
    return rules;
}

double mines_beside_a_mine(const Layout& layout) {
    double sum = 0;
    for (const Cell mine : layout.mine_cells())
        sum += layout.number(mine);
    return sum / layout.mines();
}

bool solver_clears(const Layout& layout, Cell start) {
    Position seen(layout.size(), layout.mines());
    int left = layout.size().cells() - layout.mines();
    for (std::vector<Cell> safe{start}; !safe.empty(); safe = exact_odds(seen)->safe) {
        for (const Cell cell : safe)
            seen.open(cell, layout.number(cell));
        left -= static_cast<int>(safe.size());
    }
    return left == 0;
}

} // namespace

TEST_CASE("the checker accepts exactly the Expert boards that the solver clears") {
    for (int seed = 0; seed < 200; ++seed) {
        const Layout layout = *generate(Rules::classic({16, 30}, 99), Seed(seed), Cell{3, 3});
        REQUIRE(technique_needed(layout, {3, 3}).has_value() == solver_clears(layout, {3, 3}));
    }
}

TEST_CASE("the checker agrees with brute force on random boards") {
    Random random(Seed{1});
    std::map<std::optional<Technique>, int> verdicts;
    for (int board = 0; board < 1200; ++board) {
        const Size size{random.between(4, 7), random.between(4, 7)};
        const Cell start = size.cell(random.below(size.cells()));
        const Rules rules = Rules::classic(size, random.between(2, size.cells() / 3));
        const Layout layout = *generate(rules, advance(Seed{}, board), start);
        const auto needed = test::slow_technique_needed(layout, start);
        REQUIRE(technique_needed(layout, start) == needed);
        ++verdicts[needed];

        const Playthrough play(layout);
        for (const Cell mine : layout.mine_cells())
            if (play.has_twin(play.spot(mine))) REQUIRE(!needed);
    }
    CHECK(verdicts.size() == every_technique.size() + 1);
}

TEST_CASE("a board for one technique needs it and nothing harder") {
    for (const Technique technique : every_technique) {
        for (const Rules& plain :
             {Rules::classic({7, 8}, 11), Rules::bombs({6, 6}, 9), Rules::dig(8)}) {
            for (int seed = 0; seed < 3; ++seed) {
                const Cell start{seed, 2 * seed};
                const auto layout = generate(no_guess(plain, technique), Seed(seed), start);
                REQUIRE(layout);
                CHECK(test::slow_technique_needed(*layout, start) == technique);
            }
        }
    }
}

TEST_CASE("repaired boards and boards around a knot need what was asked") {
    for (const Technique technique : every_technique) {
        for (int seed = 0; seed < 6; ++seed) {
            Random random{Seed(seed)};
            const NoGuessRequest dense{{8, 8}, 20, {seed, 7 - seed}, technique};
            const auto repaired = deal_by_repair(dense, random, {});
            REQUIRE(repaired);
            CHECK(repaired->mines() == dense.mines);
            CHECK(test::slow_technique_needed(*repaired, dense.start) == technique);
        }
        const auto sparse =
            generate(no_guess(Rules::classic({40, 50}, 7), technique), {}, {{3, 44}});
        REQUIRE(sparse);
        CHECK(sparse->mines() == 7);
        CHECK(technique_needed(*sparse, {3, 44}) == technique);
    }
}

TEST_CASE("every solvable board is equally likely") {
    const Size size{4, 4};
    const Cell start{0, 0};
    std::map<std::vector<Cell>, int> dealt;
    for (const Cell first : every_cell(size))
        for (const Cell second : every_cell(size))
            if (first < second && distance(first, start) > 1 && distance(second, start) > 1 &&
                test::slow_technique_needed(Layout(size, {{first, second}}), start))
                dealt[{first, second}] = 0;

    constexpr int expected = 100;
    const std::size_t solvable = dealt.size();
    for (std::size_t seed = 0; seed < solvable * expected; ++seed)
        ++dealt[generate(no_guess(Rules::classic(size, 2)), Seed{seed}, start)->mine_cells()];
    REQUIRE(dealt.size() == solvable);
    double chi_squared = 0;
    for (const auto& [mines, times] : dealt)
        chi_squared += 1.0 * (times - expected) * (times - expected) / expected;
    CHECK(chi_squared < 1.7 * static_cast<double>(solvable));
}

TEST_CASE("the presets never fall back on repair") {
    for (const Preset& preset : classic_presets) {
        for (int seed = 0; seed < 100; ++seed) {
            Random random{Seed(seed)};
            CHECK(deal_by_rejection({preset.size, preset.mines, {0, 0}}, random, {}));
        }
    }
}

TEST_CASE("dense and large boards are solvable from any first click, without clumps") {
    struct Case {
        Size size;
        int mines;
        int boards;
        double most_crowding;
    };
    for (const Case& one : {Case{{16, 30}, 170, 100, 2.75}, Case{{9, 9}, 35, 40, 3.1},
                            Case{{100, 100}, 2000, 4, 1.65}, Case{{600, 600}, 54'000, 1, 1.25}}) {
        double crowding = 0;
        for (int seed = 0; seed < one.boards; ++seed) {
            const Cell start = one.size.cell(seed * 37 % one.size.cells());
            const auto layout =
                generate(no_guess(Rules::classic(one.size, one.mines)), Seed(seed), start);
            REQUIRE(layout);
            CHECK(layout->mines() == one.mines);
            CHECK(layout->number(start) == 0);
            CHECK(technique_needed(*layout, start));
            crowding += mines_beside_a_mine(*layout);
        }
        CHECK(crowding / one.boards < one.most_crowding);
    }
}

TEST_CASE("the solver clears repaired boards of any shape") {
    Random random(Seed{8});
    for (int i = 0; i < 150; ++i) {
        const Size size{random.between(4, 12), random.between(4, 12)};
        const NoGuessRequest request{size, random.between(1, (size.cells() - 9) / 3),
                                     size.cell(random.below(size.cells()))};
        const auto layout = deal_by_repair(request, random, {});
        REQUIRE(layout);
        REQUIRE(layout->mines() == request.mines);
        REQUIRE(layout->number(request.start) == 0);
        REQUIRE(solver_clears(*layout, request.start));
    }
}

TEST_CASE("carving gives a solvable board for any count and first click, from three cells a side") {
    Random random(Seed{9});
    for (const Size size :
         {Size{3, 4}, Size{3, 20}, Size{15, 3}, Size{4, 4}, Size{5, 6}, Size{9, 9}})
        for (int mines = 1; mines <= size.cells() - 9; ++mines)
            for (const Cell start : {Cell{}, size.cell(random.below(size.cells()))}) {
                const auto layout = deal_by_carving({size, mines, start}, random, {});
                REQUIRE(layout);
                REQUIRE(layout->mines() == mines);
                REQUIRE(layout->number(start) == 0);
                REQUIRE(solver_clears(*layout, start));
            }
}

TEST_CASE("carved boards need what was asked") {
    Random random(Seed{10});
    for (const Technique technique : {Technique::Count, Technique::Pair}) {
        const auto layout = deal_by_carving({{8, 8}, 40, {3, 3}, technique}, random, {});
        CHECK(test::slow_technique_needed(layout.value(), {3, 3}) == technique);
    }
}

TEST_CASE("a no-guess dig keeps the number of artifacts that it showed before the first click") {
    for (int seed = 0; seed < 20; ++seed) {
        auto game = Game::deal(no_guess(Rules::dig(12)), Seed(seed));
        const int shown = game->mines_left();
        REQUIRE(game->open({4, 9}));
        CHECK(game->mines_left() == shown);
        CHECK(game->seed() == Seed(seed));
    }
}

TEST_CASE("a search that fails says why, in the game's words") {
    const auto why = [](const Rules& rules) {
        const auto layout = generate(rules, Seed{1}, Cell{0, 0});
        REQUIRE(!layout);
        return layout.error().message;
    };
    CHECK(why(no_guess(Rules::bombs({5, 5}, 1), Technique::Chain)) ==
          "No board of 5 x 5 with 1 bomb was found that needs the chain technique: there is too "
          "little room for it, or there are too few bombs. Try more of either");
    CHECK(why(no_guess(Rules::classic({2, 40}, 41))).ends_with("Try fewer mines"));
}

TEST_CASE("a long search reports progress and can be cancelled") {
    std::stop_source stop;
    std::vector<double> reports;
    const Control control{stop.get_token(), [&](double done) {
                              reports.push_back(done);
                              if (done > 0.3) stop.request_stop();
                          }};
    const auto layout =
        generate(no_guess(Rules::classic({200, 200}, 12'000)), Seed{1}, Cell{9, 9}, control);
    REQUIRE(!layout);
    CHECK(layout.error().message == "The search for a board was cancelled");
    CHECK(reports.size() > 1);
    CHECK(std::ranges::is_sorted(reports));
}

} // namespace trowel
