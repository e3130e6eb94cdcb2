#include <doctest/doctest.h>

#include "model/school/assignment_form.hpp"
#include "model/services.hpp"
#include "support/folders.hpp"

namespace trowel::model {

namespace {

struct SharedLogin {
    explicit SharedLogin(const std::filesystem::path& home) : services({home, home}, [] {}) {}

    void score() {
        school.change([](auto& record) { record.progress.score(school::Topic::Total, true); });
        REQUIRE(services.saves.flush(Millis{60'000}));
        school.update();
    }
    [[nodiscard]] int solved() const { return school.get().progress.solved(school::Topic::Total); }

    Services services;
    SchoolProgress& school = services.school;
};

} // namespace

TEST_CASE("students who share a login each have their own progress, even in two windows") {
    const test::ScratchFolder home;
    SharedLogin one(home.path());
    one.score();
    REQUIRE(one.school.sign_in("Zoë"));
    one.score();
    CHECK(one.solved() == 2);

    SharedLogin other(home.path());
    CHECK(!other.school.must_ask_who());
    REQUIRE(other.school.sign_in("Ben"));
    other.score();
    one.score();
    CHECK(one.school.get().student == "Zoë");

    SharedLogin later(home.path());
    CHECK(later.school.must_ask_who());
    CHECK(later.school.get().student == "Ben");
    CHECK(later.solved() == 1);
    REQUIRE(later.school.choose("ZOE\u0308"));
    CHECK(later.solved() == 3);
    CHECK(!later.school.rename("Zoë", "ben"));
    REQUIRE(later.school.rename("Zoë", "Zoë Li"));
    CHECK(later.solved() == 3);
    later.school.remove("Zoë Li");
    CHECK(later.school.get().student == "Ben");
}

TEST_CASE("adding a student leaves the progress of one without a name where it is") {
    const test::ScratchFolder home;
    SharedLogin login(home.path());
    login.score();
    REQUIRE(login.school.choose("Ben"));
    CHECK(login.solved() == 0);
    REQUIRE(login.school.choose(""));
    CHECK(login.solved() == 1);
}

TEST_CASE("a Dig assignment keeps to a tenth of the blocks unless more is asked for") {
    AssignmentForm form(Mode::Dig);
    for (form.size_choice = 0; form.size_choice < std::ssize(site_sides); ++form.size_choice) {
        form.reset_mines();
        CHECK(form.assignment({})->mines == form.size().cells() / 10);
    }
    form = AssignmentForm(Mode::Dig);
    form.mines = "21";
    CHECK(form.assignment({})->mines == 21);
    form.mines = "22";
    CHECK(form.assignment({}).error().message.ends_with("1 to 21 artifacts, not 22"));
}

} // namespace trowel::model
