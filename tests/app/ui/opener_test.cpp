// Dropping files, which a virtual display cannot do to the real window.

#include "ui/opening/opener.hpp"

#include <doctest/doctest.h>

#include "support/boards.hpp"
#include "support/folders.hpp"
#include "support/headless.hpp"
#include "support/waiting.hpp"

namespace trowel::test {

namespace {

struct DropTarget {
    void drop(const std::vector<std::string>& names) {
        std::vector<std::string> paths;
        paths.reserve(names.size());
        for (const std::string& name : names)
            paths.push_back((fixtures_folder() / "games" / name).string());
        opener.drop(shell, paths);
        REQUIRE(eventually([&] {
            opener.update(shell);
            return shell.top() != nullptr || shell.session.id() != play::RoundId{1};
        }));
    }

    HeadlessHost host;
    ScratchFolder folder;
    ui::Shell shell{host,
                    {},
                    {game_of(Mode::Bombs, {"*."}), [] { return Seed{}; }, {}},
                    folder.path() / "history.sqlite",
                    false};
    ui::Opener opener{host.waker()};
};

} // namespace

TEST_CASE_FIXTURE(DropTarget, "a dropped board is played") {
    drop({"board.mbf"});
    CHECK(shell.session.game().size() == Size{6, 8});
    CHECK(shell.session.round().recording().origin == Origin::KnownBoard);
}

TEST_CASE_FIXTURE(DropTarget, "a dropped replay is shown") {
    drop({"arbiter.avf"});
    REQUIRE(shell.top() != nullptr);
    CHECK(shell.top()->heading() == "Replay");
}

TEST_CASE_FIXTURE(DropTarget, "several dropped files are imported") {
    drop({"arbiter.avf", "clone096.mvf"});
    std::vector<play::Ledger::Report> reports;
    REQUIRE(eventually([&] { return !(reports = shell.ledger.update()).empty(); }));
    CHECK(reports[0].text == "Added 2 games.");
    CHECK(shell.top()->heading() == "History");
}

} // namespace trowel::test
