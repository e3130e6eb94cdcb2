#include "game/describe.hpp"

#include <doctest/doctest.h>

namespace trowel {

TEST_CASE("the clock reads in minutes, with milliseconds when exact") {
    CHECK(clock_text(Millis{65'042}, true) == "1:05.042");
    CHECK(clock_text(Millis{999}, false) == "0:00");
    CHECK(clock_text(Millis{3'725'000}, false) == "1:02:05");
}

} // namespace trowel
