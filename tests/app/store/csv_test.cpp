#include "store/io/csv.hpp"

#include <doctest/doctest.h>

namespace trowel::store {

TEST_CASE("no CSV cell can run as a formula") {
    CHECK(csv_text("Ann") == "Ann");
    CHECK(csv_text("=1+1") == "'=1+1");
    CHECK(csv_text("@a,\"b\"") == "\"'@a,\"\"b\"\"\"");
    CHECK(csv_text("\t-2") == "\"'\t-2\"");
    CHECK(csv_text("a;=b") == "\"a;=b\"");
}

} // namespace trowel::store
