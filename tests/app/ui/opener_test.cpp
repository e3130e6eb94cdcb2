// Dropping files, which a virtual display cannot do to the real window.

#include "ui/files/opener.hpp"

#include <semaphore>

#include <doctest/doctest.h>

#include "support/boards.hpp"
#include "support/folders.hpp"

namespace trowel::test {

namespace {

struct DropTarget : ui::Host {
    std::unique_ptr<ui::Texture> make_texture(int /*width*/, int /*height*/) override { return {}; }
    [[nodiscard]] play::Wake waker() const override {
        return [this] { woken.release(); };
    }

    void drop(const std::vector<std::string>& names) {
        std::vector<std::string> paths;
        paths.reserve(names.size());
        for (const std::string& name : names)
            paths.push_back((fixtures_folder() / "games" / name).string());
        opener.drop(shell, paths);
        woken.acquire();
        opener.update(shell);
    }

    mutable std::counting_semaphore<> woken{0};
    ScratchFolder folder;
    ui::Shell shell{*this,
                    {},
                    {game_of(Mode::Bombs, {"*."}), [] { return Seed{}; }, {}},
                    folder.path() / "history.sqlite",
                    false};
    ui::Opener opener{[this] { woken.release(); }};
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
    CHECK(shell.ledger.update().at(0).text == "Added 2 games.");
    CHECK(shell.top()->heading() == "History");
}

} // namespace trowel::test
