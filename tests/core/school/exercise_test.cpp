#include <trowel/solver.hpp>

#include <doctest/doctest.h>

#include "board/cells.hpp"
#include "coach/explain.hpp"
#include "school/lesson.hpp"
#include "school/progress.hpp"
#include "support/boards.hpp"

namespace trowel::school {

namespace {

bool fits(const Layout& layout, const Exercise& exercise) {
    for (const Cell cell : every_cell(layout.size())) {
        if (exercise.is_flagged(cell) && !layout.is_mine(cell)) return false;
        if (exercise.position.is_open(cell) &&
            (layout.is_mine(cell) || layout.number(cell) != exercise.position.number(cell)))
            return false;
    }
    return layout.mines() == exercise.position.mines();
}

void check_every_answer(const Exercise& exercise) {
    const Odds odds = *exact_odds(exercise.position);
    const double right_risk = odds.risk[exercise.answer];
    if (exercise.goal == Goal::Guess)
        CHECK(odds.safe.empty());
    else
        CHECK(right_risk == (exercise.goal == Goal::Flag ? 1 : 0));
    int choices = 0;
    int right = 0;
    for (const Cell cell : every_cell(exercise.position.size())) {
        if (exercise.position.is_open(cell) || exercise.is_flagged(cell)) continue;
        const auto feedback = judge(Mode::Dig, exercise, cell);
        REQUIRE(feedback);
        const double slack = exercise.goal == Goal::Guess ? guess_tolerance : 0;
        CHECK(feedback->right == (std::abs(odds.risk[cell] - right_risk) <= slack));
        CHECK(feedback->steps.front().text.find("mine") == std::string::npos);
        ++choices;
        right += feedback->right ? 1 : 0;
        if (feedback->right) continue;
        REQUIRE(feedback->counter_example);
        CHECK(fits(*feedback->counter_example, exercise));
        CHECK(feedback->counter_example->is_mine(cell) == (exercise.goal != Goal::Flag));
    }
    CHECK(right * 3 <= choices);
}

} // namespace

TEST_CASE("only provable answers count, and every other one gets a layout that refutes it") {
    for (const Topic topic : every_topic) {
        for (int level = 0; level < 6; ++level) {
            CAPTURE(name_of(topic));
            const auto exercise = make_exercise(topic, level, Seed(level));
            REQUIRE(exercise);
            check_every_answer(turned(*exercise, level + 2));
        }
    }
}

TEST_CASE("an exercise needs its lesson's technique, and differs from the last") {
    for (const Topic topic : every_topic) {
        const Exercise exercise = *make_exercise(topic, 1, Seed{1});
        CHECK(exercise != *make_exercise(topic, 1, Seed{2}));
        const auto simplest =
            *prove_any_safe(exercise.position, {}, {.known_mines = exercise.flags});
        if (exercise.goal == Goal::Open) CHECK(skill_for(simplest->technique) == exercise.skill);
    }
    const auto pattern = [](Topic topic, int level) {
        const Exercise exercise = *make_exercise(topic, level, Seed{3});
        return (*explain_cell(Mode::Dig, exercise.position, exercise.answer, exercise.flags))
            ->pattern->pattern;
    };
    CHECK(pattern(Topic::OneOne, 0) == Pattern::OneOne);
    CHECK(pattern(Topic::OneTwo, 0) == Pattern::OneTwo);
    CHECK(pattern(Topic::LongPatterns, 0) == Pattern::OneTwoOne);
    CHECK(pattern(Topic::LongPatterns, 1) == Pattern::OneTwoTwoOne);
}

TEST_CASE("turning an exercise moves its view with it") {
    Exercise exercise{.position = test::position_of({"1...", "....", "...."}, 1), .answer = {0, 3}};
    exercise.view = {{0, 2}, {2, 2}};
    const Exercise on_its_side = turned(exercise, 6);
    CHECK(on_its_side.position == test::position_of({"..1", "...", "...", "..."}, 1));
    CHECK(on_its_side.answer == Cell{3, 2});
    CHECK(on_its_side.view == Region{{2, 1}, {2, 2}});
}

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
