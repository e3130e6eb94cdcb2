#include "school/assignment.hpp"

#include <doctest/doctest.h>

#include "core/school/homework.hpp"
#include "support/slow_logic.hpp"

namespace trowel::school {

TEST_CASE("an assignment's code gives the same sites, which need its technique") {
    const auto read = read_assignment_code(code_of(homework));
    REQUIRE(read == homework);
    const auto sites = *deal_sites(*read);
    REQUIRE(sites.size() == 2);
    CHECK(sites[0].layout != sites[1].layout);
    for (const Site& site : sites)
        CHECK(test::slow_technique_needed(site.layout, site.start) == Technique::Pair);

    const Assignment largest{Mode::Classic, {30, 30}, 300, {}, 50, Seed{UINT64_MAX}};
    CHECK(read_assignment_code(code_of(largest)) == largest);
    CHECK(check({Mode::Dig, {8, 8}, 30, {}, 5}).error().message ==
          "An assignment of 8 × 8 takes 1 to 21 artifacts, not 30");
}

} // namespace trowel::school
