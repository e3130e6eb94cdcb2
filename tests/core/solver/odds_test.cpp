#include <trowel/solver.hpp>

#include <algorithm>
#include <cmath>
#include <numeric>

#include <doctest/doctest.h>

#include "board/cells.hpp"
#include "solver/constraints.hpp"
#include "solver/trellis.hpp"
#include "support/boards.hpp"
#include "support/positions.hpp"

using namespace trowel;
using namespace trowel::test;

namespace {

double expected_mines(const Odds& odds) {
    return std::accumulate(odds.risk.values().begin(), odds.risk.values().end(), 0.0);
}

void check_against_brute_force(const Position& position) {
    const std::vector<Layout> layouts = all_layouts(position);
    const auto odds = exact_odds(position);
    REQUIRE(odds.has_value() == !layouts.empty());
    if (!odds) return;
    std::vector<Cell> safe;
    std::vector<Cell> mines;
    double worst = 0;
    for (const Cell cell : every_cell(position.size())) {
        const double risk = share_mined(layouts, cell);
        worst = std::max(worst, std::abs(odds->risk[cell] - risk));
        if (risk == 0 && !position.is_open(cell)) safe.push_back(cell);
        if (risk == 1) mines.push_back(cell);
    }
    CHECK(odds->exact);
    CHECK(worst < 1e-12);
    CHECK(odds->safe == safe);
    CHECK(odds->mines == mines);
}

/// `copies` of a picture side by side, above `sea_rows` rows of covered cells.
Position repeated(const Picture& tile, int copies, int sea_rows, int mines) {
    Picture rows(tile.size());
    for (std::size_t row = 0; row < tile.size(); ++row)
        for (int copy = 0; copy < copies; ++copy)
            rows[row] += tile[row];
    rows.resize(tile.size() + sea_rows, std::string(rows.front().size(), '#'));
    return position_of(rows, mines);
}

} // namespace

TEST_CASE("odds match brute force on small boards") {
    Random random(Seed{1});
    for (int round = 0; round < 600; ++round) {
        const Size size{random.between(1, 4), random.between(2, 5)};
        const int mines = random.between(0, size.cells() / 2);
        check_against_brute_force(scattered_position(size, mines, random.between(15, 70), random));
    }
}

TEST_CASE("a position with a changed number or total is refused exactly when nothing fits") {
    Random random(Seed{2});
    for (int round = 0; round < 400; ++round) {
        const Size size{4, 4};
        Position position = scattered_position(size, random.between(1, 6), 50, random);
        if (round % 2 == 0) position.open(size.cell(random.below(16)), random.below(4));
        position.set_mines(position.mines() + random.between(-1, 2));
        check_against_brute_force(position);
    }
}

TEST_CASE("the total decides cells that no number touches") {
    const auto odds = exact_odds(position_of({"1###", "####"}, 1));
    CHECK(odds->safe == std::vector<Cell>{{0, 2}, {0, 3}, {1, 2}, {1, 3}});
    CHECK(odds->risk[{1, 1}] == doctest::Approx(1.0 / 3));
}

TEST_CASE("known mines are taken as given") {
    const auto odds = exact_odds(position_of({"1##", "###"}, 2), {.known_mines = {{1, 1}}});
    CHECK(odds->safe == std::vector<Cell>{{0, 1}, {1, 0}});
    CHECK(odds->mines == std::vector<Cell>{{1, 1}});
}

TEST_CASE("an impossible position names the numbers in conflict") {
    const auto message = [](const Position& position) {
        return exact_odds(position).error().message;
    };
    CHECK(message(position_of({"4#", "##"}, 3)) ==
          "This position is impossible: the 4 at 0,0 touches 3 covered cells (row,column, counted "
          "from 0)");
    CHECK(conflicting_numbers(position_of({"13###1", "######"}, 5))->empty());
    CHECK(conflicting_numbers(position_of({"##"}, 3)).error().cause == Error::Cause::Impossible);
    const Position pair = position_of({"14###1", "######"}, 5);
    CHECK(conflicting_numbers(pair).value() == std::vector<Cell>{{0, 0}, {0, 1}});
    CHECK(message(pair).find("the 1 at 0,0 and the 4 at 0,1 cannot both be right") !=
          std::string::npos);
    CHECK(message(position_of({"2###2", "#####"}, 3))
              .find("the board has 3 mines, but the numbers need at least 4; see the 2 at 0,0 and "
                    "the 2 at 0,4") != std::string::npos);
    CHECK(message(position_of({"##"}, 3)) ==
          "This position is impossible: the board has 3 mines, but there is room for at most 2");
}

TEST_CASE("weights neither overflow nor vanish on a million cells") {
    // Either one of the 2 cells between the 1s is a mine, or each 1 has a mine of its own.
    Position position({1000, 1000}, 200'000);
    position.open({0, 0}, 1);
    position.open({0, 2}, 1);
    const double sea = 1e6 - 8;
    const double one_mine = 2;
    const double two_mines = 3 * (200'000 - 1) / (sea - (200'000 - 1) + 1);
    const auto odds = exact_odds(position);
    CHECK(odds->exact);
    CHECK(odds->risk[{0, 1}] == doctest::Approx(1 / (one_mine + two_mines)).epsilon(1e-10));
    CHECK(odds->safe.empty());
}

TEST_CASE("hundreds of components share the total exactly") {
    // Each tile has 2 layouts with one mine and 9 with two, so the sum has a closed form.
    constexpr int tiles = 166;
    constexpr int mines = 700;
    const Picture band{"#1#1##", "######", "######"};
    Picture tile = band;
    for (const int row : {2, 1, 0})
        tile.push_back(band[row]);
    const Position position = repeated(tile, tiles, 0, mines);
    const int parts = 2 * tiles;
    const int sea = position.size().cells() - 10 * parts;
    const auto log_choose = [](int n, int k) {
        return std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1);
    };
    const auto log_weight = [&](int doubles) {
        return log_choose(parts, doubles) + doubles * std::log(4.5) +
               log_choose(sea, mines - parts - doubles);
    };
    double weight = 0;
    double singles = 0;
    for (int doubles = 0; doubles <= parts; ++doubles) {
        const double term = std::exp(log_weight(doubles) - log_weight(parts / 2));
        weight += term;
        singles += term * (parts - doubles) / parts;
    }
    const auto odds = exact_odds(position);
    CHECK(odds->exact);
    CHECK(odds->risk[{0, 2}] == doctest::Approx(singles / weight / 2).epsilon(1e-10));
    CHECK(expected_mines(*odds) == doctest::Approx(mines).epsilon(1e-10));
    CHECK(odds->safe.empty());
    CHECK(odds->mines.empty());

    SUBCASE("and the least possible total decides them all") {
        const auto tight = exact_odds(repeated(tile, tiles, 0, parts));
        CHECK(std::ssize(tight->safe) == sea + 6 * parts);
    }
}

TEST_CASE("a component of thousands of cells is exact") {
    const Position position =
        position_of({std::string(1000, '#'), "2" + std::string(998, '3') + "2",
                     std::string(1000, '#'), std::string(1000, '#')},
                    1100);
    const auto odds = exact_odds(position);
    CHECK(odds->exact);
    CHECK(expected_mines(*odds) == doctest::Approx(1100));
}

TEST_CASE("a large game in progress is exact") {
    Random random(Seed{3});
    const auto odds = exact_odds(stalled_position({250, 250}, 15'000, 300, random));
    CHECK(odds->exact);
    CHECK(expected_mines(*odds) == doctest::Approx(15'000).epsilon(1e-10));
}

TEST_CASE("past the budget the odds are marked as estimates, and stay sound and close") {
    Random random(Seed{4});
    for (const std::int64_t budget : {0, 0, 500, 500, 2000, 2000}) {
        const Position position = scattered_position({16, 30}, 99, 20, random);
        const auto exact = exact_odds(position);
        const auto estimate = exact_odds(position, {.budget = budget});
        REQUIRE(exact->exact);
        CHECK_FALSE(estimate->exact);
        CHECK(std::ranges::includes(exact->safe, estimate->safe));
        CHECK(std::ranges::includes(exact->mines, estimate->mines));
        double error = 0;
        for (const Cell cell : every_cell(position.size()))
            error += std::abs(exact->risk[cell] - estimate->risk[cell]);
        CHECK(error / position.size().cells() < 0.02);
    }
}

TEST_CASE("an estimate is never sure and wrong, and seldom far off") {
    Random random(Seed{5});
    int estimated = 0;
    int far_off = 0;
    for (int round = 0; round < 24; ++round) {
        const Position position = scattered_position({16, 20}, 50 + 3 * round, 35, random);
        const Odds exact = exact_odds(position).value();
        REQUIRE(exact.exact);
        const Odds odds = exact_odds(position, {.budget = round % 3 * 2000}).value();
        for (const Cell cell : every_cell(position.size())) {
            const double risk = odds.risk[cell];
            const bool close = std::abs(risk - exact.risk[cell]) <= 0.2;
            if (risk < 0.02 || risk > 0.98) REQUIRE(close);
            estimated += !odds.exact && risk != 0 && risk != 1 ? 1 : 0;
            far_off += close ? 0 : 1;
        }
    }
    CHECK(estimated > 2000);
    CHECK(far_off < estimated / 200);
}

TEST_CASE("on a sparse board the cells that touch no number keep their low estimate") {
    Position position({50, 50}, 10);
    position.open({9, 9}, 1);
    const Odds odds = exact_odds(position, {.budget = 0}).value();
    CHECK_FALSE(odds.exact);
    CHECK(odds.risk[{40, 40}] == doctest::Approx(9.0 / 2491).epsilon(1e-3));
}

TEST_CASE("a component that is counted in stages gives the same odds from either end") {
    const Size size{3, 999};
    Position position(size, 1100);
    Position mirrored = position;
    const auto mirror = [&](Cell cell) { return Cell{cell.row, size.cols - 1 - cell.col}; };
    Random random(Seed{6});
    for (Cell cell{1, 1}; cell.col < size.cols; cell.col += 2) {
        position.open(cell, random.between(3, 4));
        mirrored.open(mirror(cell), position.number(cell));
    }
    const solver::Constraints constraints(position);
    solver::TrellisBuilder builder;
    solver::Trellis trellis;
    solver::Budget budget(default_budget);
    REQUIRE(builder.build(constraints.geometry(), constraints.clues(), budget, {1 << 27}, trellis));
    REQUIRE(trellis.stages.size() > 1);
    CHECK_FALSE(builder.build(constraints.geometry(), constraints.clues(), budget,
                              {trellis.peak_bytes - 1}, trellis));

    const Odds odds = exact_odds(position).value();
    const Odds other = exact_odds(mirrored).value();
    CHECK(odds.exact);
    CHECK(expected_mines(odds) == doctest::Approx(1100).epsilon(1e-10));
    double worst = 0;
    for (const Cell cell : every_cell(size))
        worst = std::max(worst, std::abs(odds.risk[cell] - other.risk[mirror(cell)]));
    CHECK(worst < 1e-10);
    CHECK(fits(example_layout(position, {0, 0}, true).value().value(), position));
}

TEST_CASE("cancelled work gives no answer") {
    std::stop_source source;
    source.request_stop();
    const SolveOptions options{.control = {.stop = source.get_token()}};
    const Position position = position_of({"1##", "###"}, 2);
    CHECK(exact_odds(position, options).error().cause == Error::Cause::Cancelled);
    CHECK(conflicting_numbers(position, options).error().cause == Error::Cause::Cancelled);
    CHECK(prove_any_safe(position, {}, options).error().cause == Error::Cause::Cancelled);
    CHECK(example_layout(position, {1, 1}, true, options).error().cause == Error::Cause::Cancelled);
    CHECK(best_move(position, Strength::Best, options).error().cause == Error::Cause::Cancelled);
}

TEST_CASE("running out of budget is never taken for an answer") {
    const Position position = position_of({"1##", "###"}, 2);
    const SolveOptions nothing{.budget = 0};
    CHECK_FALSE(prove(position, {0, 1}).value());
    CHECK(prove(position, {0, 1}, nothing).error().cause == Error::Cause::OutOfBudget);
    CHECK(prove_any_safe(position, {}, nothing).error().cause == Error::Cause::OutOfBudget);
    CHECK(example_layout(position, {1, 2}, true, nothing).error().cause ==
          Error::Cause::OutOfBudget);
    CHECK(conflicting_numbers(position, nothing).error().cause == Error::Cause::OutOfBudget);
    CHECK(best_move(position).value()->exact);
    CHECK_FALSE(best_move(position, Strength::Default, nothing).value()->exact);
    // An open cell needs no counting.
    CHECK_FALSE(prove(position, {0, 0}, nothing).value());
}

TEST_CASE("a conflict that the first count misses is still reported by best_move") {
    const Position position = position_of({"2##221", "##5###", "#3####"}, 12);
    const SolveOptions little{.budget = 50};
    REQUIRE(exact_odds(position, little));
    CHECK(best_move(position, Strength::Fast, little).error().cause == Error::Cause::Impossible);
}

TEST_CASE("an example layout exists exactly when the odds allow it, and fits") {
    Random random(Seed{5});
    for (int round = 0; round < 150; ++round) {
        const Size size = round % 30 == 0 ? Size{60, 60} : Size{5, 6};
        const Position position =
            scattered_position(size, size.cells() / 5, round % 30 == 0 ? 8 : 40, random);
        const Cell cell = size.cell(random.below(size.cells()));
        const double risk = exact_odds(position)->risk[cell];
        for (const bool mine : {true, false}) {
            const std::optional<Layout> layout = example_layout(position, cell, mine).value();
            REQUIRE(layout.has_value() == (risk != (mine ? 0 : 1)));
            if (!layout) continue;
            CHECK(fits(*layout, position));
            CHECK(layout->is_mine(cell) == mine);
        }
    }
}
