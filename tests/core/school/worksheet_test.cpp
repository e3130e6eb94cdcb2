#include "school/worksheet.hpp"

#include <doctest/doctest.h>

namespace trowel::school {

namespace {

std::size_t occurrences(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

} // namespace

TEST_CASE("an answer key frames every cell that it accepts") {
    const std::string page = *worksheet({Mode::Dig, {8, 8}, 11, Technique::Count, 12, Seed{5}});
    const std::string opening = "class=\"answer\"";
    for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, at + 1)) {
        const std::string first_row = page.substr(at, page.find("</div>", at) - at);
        CHECK(occurrences(first_row, "class=\"safe\"") == occurrences(first_row, ",&nbsp;"));
    }
    CHECK(occurrences(page, "Any framed block") > 0);
}

TEST_CASE("a worksheet has a puzzle and an explained answer for each site") {
    for (const auto needs : {std::optional<Technique>(),
                             {Technique::Count},
                             {Technique::Pair},
                             {Technique::Chain},
                             {Technique::Total}}) {
        const Assignment assignment{Mode::Dig, {8, 8}, 11, needs, 12, Seed{5}};
        const std::string page = *worksheet(assignment);
        CHECK(occurrences(page, "class=\"puzzle ") == 12);
        CHECK(occurrences(page, "class=\"answer\"") == 12);
        CHECK(occurrences(page, "class=\"step ") >= 12);
        CHECK(occurrences(page, "mine") == 0);
        CHECK(occurrences(*worksheet(assignment, false), "class=\"safe\"") == 0);
    }
    CHECK(worksheet({Mode::Classic, {9, 9}, 1, {}, 5, Seed{5}}));
}

} // namespace trowel::school
