#include "school/grade.hpp"

#include <doctest/doctest.h>

#include "core/school/homework.hpp"

namespace trowel::school {

namespace {

int moves_in(const Attempt& attempt) {
    return static_cast<int>(attempt.inputs.size()) - 1;
}

} // namespace

TEST_CASE("grades come from replaying every attempt") {
    const Attempt lost = attempt_at(0, Millis{500}, true);
    Attempt won = attempt_at(0, Millis{1000});
    won.hints = 2;
    const auto grades = grade({{"a", StudentWork{homework, "Ada", {lost, won, lost}}}}, {});
    REQUIRE(grades);
    CHECK(grades->problems.empty());
    const std::vector<SiteGrade>& sites = grades->students.at(0).sites;
    CHECK(sites.at(0).completed);
    CHECK(sites.at(0).attempts == 2);
    CHECK(sites.at(0).hints == 2);
    CHECK(sites.at(0).time == Millis{500 * moves_in(lost) + 1000 * moves_in(won)});
    CHECK(sites.at(0).verdicts == std::array{moves_in(lost) - 1 + moves_in(won), 0, 0, 0, 1});
    CHECK(!sites.at(1).completed);
    CHECK(sites.at(1).attempts == 0);
}

TEST_CASE("each bad file is reported, and the rest are graded") {
    const Attempt first = attempt_at(0, Millis{800});
    const Attempt second = attempt_at(1, Millis{900});
    Attempt undone = first;
    undone.inputs.push_back({Millis{99'000}, InputKind::Undo, {}});
    Assignment other = homework;
    other.seed = Seed{12};
    const std::vector<HandIn> hand_ins{{"other", StudentWork{other, "Olu", {}}},
                                       {"early", StudentWork{homework, "ben", {first}}},
                                       {"late", StudentWork{homework, "Ben", {first, second}}},
                                       {"torn", fail("torn is damaged")},
                                       {"undo", StudentWork{homework, "Una", {undone}}},
                                       {"copy", StudentWork{homework, "Cy", {first, second}}},
                                       {"ada", StudentWork{homework, "Ada", {second}}}};
    const Grades grades = *grade(hand_ins, {});
    std::string graded;
    for (const StudentGrade& student : grades.students)
        graded += student.file + std::to_string(student.completed());
    CHECK(graded == "ada1late2copy2");
    REQUIRE(grades.problems.size() == 5);
    for (int i = 0;
         const char* beginning :
         {"other is for the wrong assignment", "torn is damaged", "undo is damaged",
          "early is a duplicate: ben was graded from late", "copy is a duplicate of late"})
        CHECK(grades.problems[i++].message.starts_with(beginning));
    CHECK(grade(hand_ins, other)->students.at(0).student == "Olu");
}

TEST_CASE("of two files with equal work, the one named after the student is graded") {
    const StudentWork work{
        homework, "Ada King", {attempt_at(0, Millis{500}, true), attempt_at(0, Millis{700})}};
    const auto grades = grade({{"copy", work}, {"week 1/ada king.trowel-result", work}}, {});
    CHECK(grades->students.at(0).file == "week 1/ada king.trowel-result");
    CHECK(grades->students.at(0).sites.at(0).last_attempt == work.attempts[1]);
}

TEST_CASE("the replay of an attempt does not call the given first cell a guess") {
    const Recording game = recording_of(deal_sites(homework)->at(0), attempt_at(0, Millis{700}));
    CHECK(review(game)->moves.at(0).verdict == Verdict::Proven);
}

} // namespace trowel::school
