
#include <doctest/doctest.h>

#include "board/cells.hpp"
#include "play/school/coursework.hpp"
#include "play/school/lesson_run.hpp"
#include "school/grade.hpp"
#include "store/io/files.hpp"
#include "store/school/course.hpp"
#include "store/school/result_files.hpp"
#include "support/folders.hpp"
#include "support/waiting.hpp"

namespace trowel::play {

namespace {

using Phase = Question::Phase;

constexpr Instant second(int count) {
    return Instant{std::chrono::seconds(count)};
}

void wait_for(LessonRun& run, Phase phase) {
    test::eventually([&] { return !run.update(second(0)) || run.question().phase() == phase; });
    REQUIRE(run.question().phase() == phase);
}

void go_on(LessonRun& run) {
    run.next(second(0));
    wait_for(run, Phase::Asking);
}

Cell wrong_answer(const school::Exercise& exercise) {
    for (const Cell cell : every_cell(exercise.position.size()))
        if (!exercise.position.is_open(cell) && !exercise.is_flagged(cell) &&
            !judge(Mode::Dig, exercise, cell)->right)
            return cell;
    return {};
}

} // namespace

TEST_CASE("a lesson counts first tries at exercises, and nothing else") {
    const test::ScratchFolder home;
    store::SchoolFile file(home.path());
    LessonRun run(store::load_course()->at(3), file, Seed{1}, {}, second(0));
    const auto answer_rightly = [&] {
        run.question().answer(run.question().exercise().answer, second(4));
        wait_for(run, Phase::Right);
    };
    answer_rightly();
    CHECK(run.score() == 0);

    go_on(run);
    answer_rightly();
    CHECK(run.score() == 1);

    go_on(run);
    const Cell wrong = wrong_answer(run.question().exercise());
    run.question().answer(wrong, second(1));
    wait_for(run, Phase::Wrong);
    CHECK(run.question().face(wrong) == Face::Peek);
    run.question().try_again();
    CHECK(run.question().face(wrong) == Face::Covered);
    answer_rightly();
    CHECK(run.score() == 0);

    go_on(run);
    run.question().show_answer(second(1));
    wait_for(run, Phase::Shown);
    const auto standing =
        store::SchoolFile(home.path()).record().progress.standing(school::Skill::Pair);
    CHECK(standing.answers == 3);
    CHECK(standing.right == 1);
    CHECK(standing.time == Millis{4000});
}

TEST_CASE("work on an assignment is taken up again by name, without the time away") {
    const test::ScratchFolder home;
    const school::Assignment assignment{Mode::Dig, {6, 7}, 7, Technique::Pair, 2, Seed{11}};
    const auto sites = *deal_sites(assignment);
    const Layout& layout = sites[1].layout;
    std::optional<WorkWriter> writer(std::in_place);
    {
        Coursework work(*writer, home.path(), {assignment, "Ada"}, sites);
        work.enter(1, {}, second(0));
        work.input(InputKind::Open, centre_of(layout.mine_cells()[0]), second(3));
        work.enter(1, {}, second(10));
        work.count_hint(second(11));
        work.leave(second(15));
    }
    writer.emplace(); // As in the next run.
    CHECK(Coursework(*writer, home.path(), {assignment, "Ben"}, sites).work().attempts.empty());

    Coursework work(*writer, home.path(), {assignment, "ada"}, sites);
    CHECK(work.states()[1].status == Status::Playing);
    work.enter(1, {}, second(1000));
    for (const Cell cell : every_cell(layout.size()))
        if (!layout.is_mine(cell)) work.input(InputKind::Open, centre_of(cell), second(1002));
    CHECK(work.next_site(1) == 0);
    work.leave(second(1003));
    writer.emplace();

    const auto grades = grade(store::collect_hand_ins({home.path().string()}), {});
    const school::SiteGrade site = grades->students.at(0).sites.at(1);
    CHECK(site.completed);
    CHECK(site.attempts == 2);
    CHECK(site.hints == 1);
    CHECK(site.time == Millis{10'000});

    REQUIRE(store::write_file(store::work_path(home.path(), work.work()), "torn"));
    CHECK(Coursework(*writer, home.path(), {assignment, "Ada"}, sites).take_trouble());
}

TEST_CASE("work that the disk refuses outlasts its assignment, and is written once it can be") {
    const test::ScratchFolder home;
    const auto folder = home.path() / "school";
    REQUIRE(store::write_file(folder, "in the way"));
    const school::StudentWork blank{{.size = {8, 8}, .mines = 6, .sites = 1}, "Ada"};
    const auto sites = *deal_sites(blank.assignment);
    {
        WorkWriter writer;
        {
            Coursework work(writer, folder, blank, sites);
            work.enter(0, {}, second(0));
            work.count_hint(second(1));
            REQUIRE(writer.wait_for_disk(Millis{60'000}));
            CHECK(work.take_trouble());
            CHECK_FALSE(work.take_trouble());
            work.leave(second(2));
        }
        CHECK(writer.failure());
        CHECK(Coursework(writer, folder, blank, sites).work().attempts.at(0).hints == 1);
        std::filesystem::remove(folder);
    }
    CHECK(store::load_result(store::work_path(folder, blank)).value().attempts.at(0).hints == 1);
}

} // namespace trowel::play
