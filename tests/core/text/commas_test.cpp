#include "text/translate.hpp"

#include <doctest/doctest.h>

namespace trowel {

TEST_CASE("counts have commas and the right number") {
    CHECK(with_commas(999) == "999");
    CHECK(with_commas(-999) == "-999");
    CHECK(with_commas(1'234'567) == "1,234,567");
}

} // namespace trowel
