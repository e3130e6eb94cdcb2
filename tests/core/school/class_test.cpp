#include <trowel/solver.hpp>

#include <doctest/doctest.h>

#include "../generate/slow_logic.hpp"
#include "school/grade.hpp"
#include "school/result_file.hpp"
#include "school/worksheet.hpp"

namespace trowel::school {

namespace {

constexpr Assignment homework{Mode::Dig, {6, 7}, 7, Technique::Pair, 2, Seed{11}};

/// Opens a proved cell every `pace`; if `careless`, a proved mine as soon as there is one.
Attempt attempt_at(int number, Millis pace, bool careless = false) {
    const Site site = deal_sites(homework)->at(number);
    Attempt attempt{.site = number, .inputs = {opening_input(site)}};
    for (;;) {
        const Match match = recording_of(site, attempt).finish();
        if (match.game().over()) return attempt;
        const Odds odds = *exact_odds(match.game().position());
        const Cell cell = careless && !odds.mines.empty() ? odds.mines[0] : odds.safe.at(0);
        attempt.inputs.push_back({match.time() + pace, InputKind::Open, centre_of(cell)});
    }
}

int moves_in(const Attempt& attempt) {
    return static_cast<int>(attempt.inputs.size()) - 1;
}

std::size_t occurrences(const std::string& text, const std::string& part) {
    std::size_t count = 0;
    for (auto at = text.find(part); at != std::string::npos; at = text.find(part, at + 1))
        ++count;
    return count;
}

} // namespace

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

TEST_CASE("a result file holds the work exactly, and any damage is noticed") {
    StudentWork work{homework, "Zoë O'Neil", {attempt_at(1, Millis{700})}};
    work.attempts[0].hints = 300;
    work.attempts[0].handling.left_chords = true;
    const std::string bytes = write_result(work);
    CHECK(read_result(bytes) == work);
    for (std::size_t at = 0; at < bytes.size(); ++at) {
        std::string changed = bytes;
        changed[at] ^= 0x10;
        REQUIRE(!read_result(changed));
        REQUIRE(!read_result(bytes.substr(0, at)));
    }
}

TEST_CASE("a name is tidied, and never becomes a path") {
    CHECK(student_name("  Ada \t Lovelace\n") == std::string("Ada Lovelace"));
    CHECK(!student_name(" \t"));
    CHECK(!student_name(std::string(101, 'a')));
    CHECK(result_file_stem({homework, "../a:b"}) == "_._a_b");
}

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

TEST_CASE("an answer key ticks every cell that it accepts") {
    const std::string page = *worksheet({Mode::Dig, {8, 8}, 11, Technique::Count, 12, Seed{5}});
    const std::string opening = "class=\"answer\"";
    for (auto at = page.find(opening); at != std::string::npos; at = page.find(opening, at + 1)) {
        const std::string first_row = page.substr(at, page.find("</div>", at) - at);
        CHECK(occurrences(first_row, "class=\"safe\"") == occurrences(first_row, ",&nbsp;"));
    }
    CHECK(occurrences(page, "Any ticked block") > 0);
}

TEST_CASE("a worksheet has a puzzle and an explained answer for each site") {
    for (const auto needs : {std::optional<Technique>(),
                             {Technique::Count},
                             {Technique::Pair},
                             {Technique::Chain},
                             {Technique::Total}}) {
        const Assignment assignment{Mode::Dig, {8, 8}, 11, needs, 12, Seed{5}};
        const std::string page = *worksheet(assignment);
        CHECK(occurrences(page, "class=\"puzzle\"") == 12);
        CHECK(occurrences(page, "class=\"answer\"") == 12);
        CHECK(occurrences(page, "class=\"step\"") >= 12);
        CHECK(occurrences(page, "mine") == 0);
        CHECK(occurrences(*worksheet(assignment, false), "class=\"safe\"") == 0);
    }
    CHECK(worksheet({Mode::Classic, {9, 9}, 1, {}, 5, Seed{5}}));
}

} // namespace trowel::school
