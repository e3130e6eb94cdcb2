#include <doctest/doctest.h>

#include "store/io/files.hpp"
#include "store/school/course.hpp"
#include "store/school/school_record.hpp"
#include "support/folders.hpp"
#include "text/words.hpp"

namespace trowel::store {

using school::Skill;
using school::Topic;

TEST_CASE("every lesson's worked example is solved in one step, by the idea that it teaches") {
    const auto course = load_course();
    REQUIRE(course);
    std::string told;
    for (const school::Lesson& lesson : *course) {
        for (const auto& [exercise, introduction] : lesson.examples) {
            CAPTURE(lesson.title);
            const auto feedback = judge(Mode::Dig, exercise, exercise.answer);
            REQUIRE(feedback);
            CHECK(feedback->right);
            CHECK(feedback->steps.size() == 1);
            told += feedback->steps.front().text;
            CHECK(!introduction.empty());
            told += say(Mode::Dig, introduction);
        }
        for (const std::string& paragraph : lesson.paragraphs)
            told += say(Mode::Dig, paragraph);
    }
    for (const char* pattern : {"1-1", "1-2", "1-2-1", "1-2-2-1"})
        CHECK(told.find(std::string("This is the ") + pattern + " pattern") != std::string::npos);
    for (const char* stray : {"<", "mine", "cell", "flag"})
        CHECK(told.find(stray) == std::string::npos);
}

TEST_CASE("progress is saved, and two windows do not undo each other") {
    const test::ScratchFolder home;
    SchoolFile one(home.path() / "school");
    SchoolFile other(home.path() / "school");
    one.change([](SchoolRecord& record) {
        record.progress.score(Topic::Chains, true);
        record.progress.record(Skill::Guess, {true, Millis{1234}});
        record.progress.mend("abc");
    });
    other.change([](SchoolRecord& record) { record.student = "Zoë"; });
    CHECK(other.record().progress == one.record().progress);
    CHECK(SchoolFile(home.path() / "school").record() == other.record());
    CHECK(!other.take_notice());
}

TEST_CASE("progress that the disk refuses waits, and undoes nothing that was saved meanwhile") {
    const test::ScratchFolder home;
    const auto folder = home.path() / "school";
    REQUIRE(write_file(folder, "in the way"));
    SchoolFile file(folder);
    file.change([](SchoolRecord& record) { record.progress.score(Topic::Chains, true); });
    CHECK(file.take_notice());
    file.sync();
    CHECK(file.failure());
    CHECK_FALSE(file.take_notice());
    CHECK(file.record().progress.solved(Topic::Chains) == 1);
    std::filesystem::remove(folder);

    SUBCASE("by another window") {
        SchoolFile(folder).change(
            [](SchoolRecord& record) { record.progress.score(Topic::Chains, true); });
        file.sync();
        CHECK_FALSE(file.failure());
        CHECK(file.take_notice() == "Your progress is being saved again.");
        file.sync();
        CHECK(SchoolFile(folder).record().progress.solved(Topic::Chains) == 2);
    }
    SUBCASE("by a newer Trowel") {
        std::filesystem::create_directory(folder);
        REQUIRE(write_file(folder / "progress.json", "{\"version\": 2}"));
        file.sync();
        CHECK(file.failure());
        CHECK(*read_file(folder / "progress.json", 100) == "{\"version\": 2}");
    }
}

TEST_CASE("progress of version 1 still opens") {
    const test::ScratchFolder home;
    std::filesystem::copy(test::fixtures_folder() / "school/progress-version1.json",
                          home.path() / "progress.json");
    const SchoolRecord record = SchoolFile(home.path()).record();
    CHECK(record.look == Mode::Classic);
    CHECK(record.student == "Ada");
    CHECK(record.progress.next_topic() == Topic::Marking);
    CHECK(record.progress.standing(Skill::Count).time == Millis{2500});
    CHECK(record.progress.mended().size() == 1);
}

TEST_CASE("damaged progress is set aside, and a newer version's is left alone") {
    const test::ScratchFolder home;
    const auto path = home.path() / "progress.json";
    for (const std::string& text : {std::string("{\"version\": 1}"), std::string(99'999, '[')}) {
        REQUIRE(write_file(path, text));
        CHECK(SchoolFile(home.path()).take_notice()->find("set aside") != std::string::npos);
        CHECK(!exists(path));
    }
    REQUIRE(write_file(path, "{\"version\": 2}"));
    SchoolFile newer(home.path());
    newer.change([](SchoolRecord& record) { record.student = "Ada"; });
    CHECK(newer.take_notice()->find("newer") != std::string::npos);
    CHECK(newer.record().student == "Ada");
    CHECK(*read_file(path, 100) == "{\"version\": 2}");
}

} // namespace trowel::store
