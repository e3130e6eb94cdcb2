#include "text/counted.hpp"

#include <doctest/doctest.h>

namespace trowel {

TEST_CASE("counts have commas and the right number") {
    CHECK(with_commas(999) == "999");
    CHECK(with_commas(-999) == "-999");
    CHECK(with_commas(1'234'567) == "1,234,567");
    CHECK(counted(1, "cell", "cells") == "1 cell");
    CHECK(counted(2500, "cell", "cells") == "2,500 cells");
}

} // namespace trowel
