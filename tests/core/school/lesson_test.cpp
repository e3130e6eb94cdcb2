#include "school/lesson.hpp"

#include <doctest/doctest.h>

namespace trowel::school {

TEST_CASE("a lesson file is read with any line ends, and a faulty one is refused") {
    const auto lesson = read_lesson(
        Topic::Marking, "# T\r\n\r\nOne\r\ntwo.\r\n\r\n```mines=1\r\n1M\r\n```\r\n\r\nLook.");
    REQUIRE(lesson);
    CHECK(lesson->paragraphs == std::vector<std::string>{"One two."});
    CHECK(lesson->examples.at(0).introduction == "Look.");
    CHECK(lesson->examples.at(0).exercise.goal == Goal::Flag);
    CHECK(read_lesson(Topic::Marking, "# T\n\n```mines=1\n1.\n```")
              .error()
              .message.ends_with("exactly one S, M or G"));
    CHECK(!read_lesson(Topic::Marking, "# T\n\n```mines=1\n1M\n.\n```"));
    CHECK(!read_lesson(Topic::Marking, ""));
}

} // namespace trowel::school
