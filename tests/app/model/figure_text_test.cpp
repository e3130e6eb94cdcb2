#include "model/figure_text.hpp"

#include <doctest/doctest.h>

namespace trowel::test {

TEST_CASE("the line after a game") {
    store::Ending ending{.figures = {Outcome::Won, Millis{2000}, 5, 5, 1, 1, {4}}};
    CHECK(model::ending_text(ending) == "3BV 5 · 2.50 3BV/s · 4 clicks · 125% efficiency");
    ending.stored = {.counts_as = Outcome::Won, .figures = ending.figures};
    ending.best_other = Millis{2500};
    CHECK(model::ending_text(ending).ends_with(" · previous best 2.50 s"));
}

} // namespace trowel::test
