#include "coach/remark.hpp"

#include <doctest/doctest.h>

namespace trowel {

TEST_CASE("only a certainty reads 0 or 100, and words and labels round alike") {
    CHECK(percent_label(0) == "0");
    CHECK(percent_label(1e-9) == "<1");
    CHECK(percent_label(1.0 / 3) == "33");
    CHECK(percent_label(1 - 1e-9) == ">99");
    CHECK(percent_label(1) == "100");
    CHECK(percent(0.007) == "under 1%");
    CHECK(percent_label(0.007) == "<1");
    for (const double eighth : {0.125, 0.125 - 1e-15}) {
        CHECK(percent(eighth) == "13%");
        CHECK(percent_label(eighth) == "13");
    }
}

} // namespace trowel
