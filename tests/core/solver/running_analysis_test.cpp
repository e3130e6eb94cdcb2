#include "solver/running_analysis.hpp"

#include <doctest/doctest.h>

#include "board/cells.hpp"
#include "board/random.hpp"
#include "generate/scatter.hpp"

namespace trowel::test {

namespace {

void check_cell_against_solver(solver::RunningAnalysis& analysis, const Odds& odds, Cell cell) {
    const double risk = analysis.risk(cell).value();
    CHECK(risk == doctest::Approx(odds.risk[cell]).epsilon(1e-10));
    CHECK((risk == 0) == (odds.risk[cell] == 0));
    CHECK((risk == 1) == (odds.risk[cell] == 1));
    if (risk != 0 && risk != 1) return;
    const auto mark = risk == 0 ? solver::Knowledge::Safe : solver::Knowledge::Mine;
    CHECK(analysis.technique_for(cell, mark).value_or(Technique::Total) ==
          prove(analysis.position(), cell).value()->technique);
}

void check_safe_cell_against_solver(solver::RunningAnalysis& analysis, const Odds& odds,
                                    Cell focus) {
    const auto proof = prove_any_safe(analysis.position(), focus).value();
    const auto safe = analysis.simplest_safe_cell(focus);
    REQUIRE(safe.has_value() == (proof && proof->technique != Technique::Total));
    if (!safe) {
        CHECK((analysis.outlook(0).least_risk == 0) == proof.has_value());
        return;
    }
    CHECK(safe->technique == proof->technique);
    CHECK(std::ranges::binary_search(odds.safe, safe->cell));
    if (analysis.position().size().cells() <= 1024) CHECK(safe->cell == proof->cell);
}

} // namespace

TEST_CASE("a running analysis agrees with the solver as numbers come and go") {
    Random random(Seed{13});
    for (int game = 0; game < 40; ++game) {
        CAPTURE(game);
        const Size size =
            game % 20 == 0 ? Size{30, 40} : Size{random.between(3, 9), random.between(4, 9)};
        const Layout layout = scatter(size, size.cells() / 5, random);
        solver::RunningAnalysis analysis(size, layout.mines(), solver::Budget(default_budget));
        const Position& position = analysis.position();
        const auto draw_cell = [&] { return size.cell(random.below(size.cells())); };
        for (int turn = 0, seen = 0; turn < 30; ++turn) {
            if (random.below(4) == 0) analysis.take_back(seen -= random.below(seen / 2 + 1));
            for (int left = 2 + size.cells() / 40; left > 0; --left)
                if (const Cell cell = draw_cell();
                    !layout.is_mine(cell) && !position.is_open(cell)) {
                    analysis.see(cell, layout.number(cell));
                    ++seen;
                }
            const Cell cell = draw_cell();
            if (position.is_open(cell)) continue;
            const Odds odds = exact_odds(position).value();
            check_cell_against_solver(analysis, odds, cell);
            check_safe_cell_against_solver(analysis, odds, cell);

            const Cell mine = *size.neighbours(cell).begin();
            if (odds.risk[mine] == 0) continue;
            CHECK(analysis.risk(cell, {{mine}}).value() ==
                  doctest::Approx(exact_odds(position, {.known_mines = {mine}})->risk[cell]));
        }
    }
}

TEST_CASE("past its budget a running analysis gives no risk") {
    solver::RunningAnalysis analysis({4, 4}, 3, solver::Budget(0));
    analysis.see({1, 1}, 2);
    CHECK_FALSE(analysis.risk({0, 0}));
    CHECK_FALSE(analysis.outlook(1).exact);
    analysis.take_back(0);
    CHECK(analysis.risk({0, 0}).value() == doctest::Approx(3.0 / 16));
}

} // namespace trowel::test
