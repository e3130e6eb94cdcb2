#include "store/history/autosave.hpp"

#include <csignal>
#include <thread>

#include <doctest/doctest.h>
#include <sys/wait.h>
#include <unistd.h>

#include "board/random.hpp"
#include "rules/limits.hpp"
#include "store/history/history.hpp"
#include "store/history/keeper.hpp"
#include "store/io/files.hpp"
#include "support/disks.hpp"
#include "support/folders.hpp"
#include "support/games.hpp"
#include "support/waiting.hpp"

namespace trowel::test {

using namespace store;
namespace fs = std::filesystem;

namespace {

struct Saving {
    ScratchFolder folder;
    fs::path path = folder.path() / "history.sqlite";

    [[nodiscard]] std::vector<PastGame> games() const { return History(path).games().value(); }
    void store_games(int count) const {
        Autosave autosave(path);
        for (int number = 0; number < count; ++number) {
            autosave.begin(quick_win(number, Millis{1000}));
            autosave.finish(1);
        }
        REQUIRE(autosave.flush());
    }
};

Result<void> play_through(Autosave& autosave, const Recording& game) {
    autosave.begin(game);
    autosave.finish(1);
    return autosave.flush();
}

Recording just_begun(int number) {
    Recording game = quick_win(number, Millis{1000});
    game.inputs.resize(1);
    return game;
}

/// Plays until killed: game n has n as its date. Each save is reported by a byte on the pipe.
[[noreturn]] void play_for_ever(const fs::path& path, int number, int pipe) {
    Autosave autosave(path);
    const auto save = [&] {
        if (!autosave.flush() || write(pipe, ".", 1) != 1) _exit(1);
    };
    if (!autosave.find_unfinished()) _exit(1);
    autosave.adopt_unfinished();
    for (;; ++number) {
        autosave.begin(just_begun(number));
        save();
        autosave.advance({{quick_win(number, Millis{1000}).inputs.back()}});
        autosave.finish(1);
        save();
    }
}

} // namespace

TEST_CASE_FIXTURE(Saving, "a game in progress comes back with its moves and its clock") {
    const Input flag{Millis{700}, InputKind::Mark, centre_of({0, 0})};
    {
        Autosave autosave(path);
        autosave.begin(just_begun(1));
        REQUIRE(autosave.flush());
        autosave.advance({{flag}, Millis{9000}, true, 2});
        REQUIRE(autosave.flush());
    }
    Autosave next(path);
    Recording expected = just_begun(1);
    expected.inputs.insert(expected.inputs.end(),
                           {flag, {Millis{9000}, InputKind::LetGo, flag.at}});
    expected.assisted = true;
    expected.hints = 2;
    CHECK(next.find_unfinished().value() == expected);

    next.adopt_unfinished();
    next.abandon();
    REQUIRE(next.flush());
    next = Autosave(path);
    CHECK_FALSE(next.find_unfinished().value());
}

TEST_CASE_FIXTURE(Saving, "only a faster unaided win is a record") {
    Autosave autosave(path);
    const auto is_record = [&](const Recording& game) {
        REQUIRE(play_through(autosave, game));
        return autosave.take_endings().back().is_record();
    };
    CHECK(is_record(quick_win(1, Millis{5000})));
    CHECK_FALSE(is_record(quick_win(2, Millis{5000})));
    Recording helped = quick_win(3, Millis{100});
    helped.assisted = true;
    CHECK_FALSE(is_record(helped));
    Recording retried = quick_win(4, Millis{100});
    retried.origin = Origin::Retried;
    CHECK_FALSE(is_record(retried));
    CHECK(is_record(quick_win(5, Millis{4999})));
    CHECK(games().size() == 5);
}

TEST_CASE_FIXTURE(Saving, "a loss that is undone and played on is one game, and still a loss") {
    Recording game = just_begun(1);
    {
        Keeper keeper(path, {});
        keeper.follow({1, game, Millis{0}});
        game.inputs.push_back({Millis{500}, InputKind::Open, centre_of({0, 1})});
        keeper.follow({1, game, Millis{500}, true});
        CHECK(keeper.ending_ticket() == 1);
        game.inputs.push_back({Millis{500}, InputKind::Undo});
        game.assisted = true;
        keeper.follow({1, game, Millis{500}});
    }
    game = Autosave(path).find_unfinished().value().value();
    game.inputs.push_back({Millis{900}, InputKind::Open, centre_of({0, 0})});
    Keeper(path, {}).follow({1, game, Millis{900}, true});

    REQUIRE(games().size() == 1);
    CHECK(games()[0].figures.outcome == Outcome::Won);
    CHECK(games()[0].counts_as == Outcome::Lost);
}

TEST_CASE_FIXTURE(Saving, "a replaced game is dropped, and saved again if Undo brings it back") {
    const Recording first = just_begun(1);
    for (const bool brought_back : {false, true}) {
        {
            Keeper keeper(path, {});
            keeper.follow({1, first, Millis{0}});
            keeper.follow({2, Recording{}, std::nullopt});
            if (brought_back) keeper.follow({1, first, Millis{0}});
        }
        CHECK(Autosave(path).find_unfinished()->has_value() == brought_back);
    }
}

TEST_CASE_FIXTURE(Saving, "two copies keep their own games") {
    {
        Autosave one(path);
        Autosave other(path);
        one.begin(just_begun(1));
        REQUIRE(one.flush());
        CHECK_FALSE(other.find_unfinished().value());
        other.begin(just_begun(2));
        REQUIRE(other.flush());
    }
    Autosave one(path);
    Autosave other(path);
    const auto first = one.find_unfinished().value().value().played_at;
    CHECK(other.find_unfinished().value().value().played_at != first);
}

TEST_CASE_FIXTURE(Saving, "copies that start and store together lose nothing") {
    {
        std::vector<std::jthread> copies;
        copies.reserve(3);
        for (int copy = 0; copy < 3; ++copy)
            copies.emplace_back([this, copy] {
                Autosave autosave(path);
                for (int number = 0; number < 10; ++number)
                    CHECK(play_through(autosave, quick_win(copy * 10 + number, Millis{1000})));
            });
    }
    CHECK(games().size() == 30);
}

TEST_CASE_FIXTURE(Saving, "a full or read-only disk loses nothing, and the game is stored later") {
    store_games(2);
    Autosave autosave(path);
    Result<void> saved;
    Result<std::vector<PastGame>> listed;
    const auto try_both = [&] {
        saved = play_through(autosave, quick_win(7, Millis{1000}));
        listed = History(path).games();
    };
    SUBCASE("full") {
        const FullDisk disk;
        try_both();
    }
    SUBCASE("read-only") {
        const ReadOnlyFolder read_only(folder.path());
        try_both();
    }
    REQUIRE_FALSE(saved);
    CHECK(saved.error().message.starts_with(path.string() + " cannot be"));
    CHECK(listed.value().size() == 2);
    REQUIRE(autosave.flush());
    CHECK(games().size() == 3);
}

TEST_CASE_FIXTURE(Saving, "a newer Trowel's history is left alone, and the player is told") {
    store_games(1);
    Database(path, Database::Access::Create).script("PRAGMA user_version = 99");
    std::atomic<bool> told = false;
    {
        Keeper keeper(path, [&] { told = true; });
        keeper.follow({1, quick_win(2, Millis{1000}), Millis{1000}, true});
        REQUIRE(eventually([&] { return told.load(); }));
        const Keeper::News news = keeper.take_news();
        CHECK(news.notices.at(0).find("comes from a newer Trowel") != std::string::npos);
        CHECK(news.endings.at(0).figures.outcome == Outcome::Won);
    }
    CHECK_FALSE(History(path).games());
}

TEST_CASE_FIXTURE(Saving, "saving is said to work again only when something has been saved") {
    fs::create_directory(path);
    Keeper keeper(path, {});
    keeper.follow({1, just_begun(1), Millis{0}});
    REQUIRE(eventually([&] { return !keeper.take_news().notices.empty(); }));
    CHECK(keeper.failure());

    // Giving the game up leaves nothing to save.
    keeper.follow({2, Recording{}, std::nullopt});
    REQUIRE(eventually([&] { return !keeper.failure(); }));
    fs::remove(path);
    keeper.look_for_unfinished().wait(); // Answered only after that turn's news is out.
    CHECK(keeper.take_news().notices.empty());

    keeper.follow({3, just_begun(3), Millis{0}});
    std::vector<std::string> notices;
    REQUIRE(eventually([&] { return !(notices = keeper.take_news().notices).empty(); }));
    CHECK(notices == std::vector<std::string>{"Games are being saved again."});
}

TEST_CASE_FIXTURE(Saving, "after waiting for the disk, the last write is stored or has failed") {
    constexpr Millis patience{60'000};
    Keeper keeper(path, {});
    REQUIRE(keeper.wait_for_disk(patience));
    keeper.follow({1, quick_win(1, Millis{1000}), Millis{1000}, true});
    REQUIRE(keeper.wait_for_disk(patience));
    CHECK_FALSE(keeper.failure());
    CHECK(games().size() == 1);

    Database(path, Database::Access::Create).script("DROP TABLE games");
    keeper.follow({2, quick_win(2, Millis{1000}), Millis{1000}, true});
    REQUIRE(keeper.wait_for_disk(patience));
    CHECK(keeper.failure());
}

TEST_CASE_FIXTURE(Saving, "a kill at any moment loses no save and doubles no game") {
    Random random(Seed{1});
    int stored = 0;
    for (int round = 0; round < 40; ++round) {
        std::array<int, 2> ends{};
        REQUIRE(pipe(ends.data()) == 0);
        const pid_t player = fork();
        REQUIRE(player >= 0);
        if (player == 0) play_for_ever(path, stored, ends[1]);
        close(ends[1]);
        int saves = 0;
        char byte = 0;
        for (const int wanted = round % 4; saves < wanted && read(ends[0], &byte, 1) == 1;)
            ++saves;
        std::this_thread::sleep_for(std::chrono::microseconds(random.below(6000)));
        kill(player, SIGKILL);
        int status = 0;
        waitpid(player, &status, 0);
        REQUIRE(WIFSIGNALED(status));
        while (read(ends[0], &byte, 1) == 1)
            ++saves;
        close(ends[0]);

        // One more save than was reported may have gone through.
        const int now_stored = static_cast<int>(games().size());
        CHECK(now_stored >= stored + saves / 2);
        CHECK(now_stored <= stored + (saves + 1) / 2);
        const auto resumed = Autosave(path).find_unfinished().value();
        if (saves % 2 == 1) CHECK((resumed || now_stored > stored + saves / 2));
        if (resumed) CHECK(resumed->played_at == just_begun(now_stored).played_at);
        stored = now_stored;
    }
    CHECK(stored > 0);
    CHECK_FALSE(exists(fs::path(path) += ".damaged"));
}

} // namespace trowel::test
