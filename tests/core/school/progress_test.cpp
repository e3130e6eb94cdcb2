#include "school/progress.hpp"

#include <doctest/doctest.h>

namespace trowel::school {

TEST_CASE("a wrong answer takes a point away until the lesson is passed") {
    Progress progress;
    for (const bool right : {false, true, true, false, true})
        progress.score(Topic::Numbers, right);
    CHECK(progress.solved(Topic::Numbers) == 2);
    CHECK(progress.next_topic() == Topic::Numbers);
    progress.score(Topic::Numbers, true);
    progress.score(Topic::Numbers, false);
    CHECK(progress.next_topic() == Topic::Marking);
}

TEST_CASE("a skill's standing covers the latest answers, and times only the right ones") {
    Progress progress;
    for (int i = 0; i < 40; ++i)
        progress.record(Skill::Pair, {false, Millis{1}});
    for (const int time : {9000, 2000, 4000})
        progress.record(Skill::Pair, {true, Millis{time}});
    const Standing standing = progress.standing(Skill::Pair);
    CHECK(standing.answers == 30);
    CHECK(standing.right == 3);
    CHECK(standing.time == Millis{4000});
    CHECK(!progress.standing(Skill::Chain).time);
}

} // namespace trowel::school
