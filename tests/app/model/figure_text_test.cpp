#include "model/figure_text.hpp"

#include <doctest/doctest.h>

namespace trowel::test {

TEST_CASE("a win's standing in words") {
    store::Ending ending{.figures = {Outcome::Won, Millis{3000}}, .stored = store::PastGame{}};
    CHECK(model::standing_text(ending).empty());
    ending.rank = store::Rank{};
    CHECK(model::standing_text(ending) == "Your first win of this kind.");
    ending.rank = {1, 2, Millis{3500}};
    CHECK(model::standing_text(ending) == "Fastest of 2 wins. Previous best 3.50 s.");
    ending.rank = {113, 1200, Millis{2500}};
    CHECK(model::standing_text(ending) == "Place 113 of 1,200 wins. Best 2.50 s.");
    ending.stored->category.daily = ending.stored->category.flag_aid = true;
    CHECK(model::standing_text(ending) ==
          "Place 113 of 1,200 daily wins. Best 2.50 s. Games with the flag aid rank apart.");
    ending.figures.no_flag = ending.rank->no_flag_record = true;
    ending.daily = {.time = Millis{3000}, .streak = 4};
    CHECK(model::standing_text(ending).ends_with(" Your best without flags. 4-day streak."));
}

} // namespace trowel::test
