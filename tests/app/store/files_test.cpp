#include "store/io/files.hpp"

#include <doctest/doctest.h>

#include "store/history/database.hpp"
#include "store/io/file_lock.hpp"
#include "support/disks.hpp"
#include "support/folders.hpp"

namespace trowel::store {

namespace fs = std::filesystem;

TEST_CASE("a written file reads back, and no draft is left beside it") {
    const test::ScratchFolder folder;
    const auto path = folder.path() / "note";
    REQUIRE(write_file(path, "old"));
    REQUIRE(write_file(path, "new\r\n"));
    CHECK(read_file(path, 1024).value() == "new\r\n");
    CHECK(std::distance(std::filesystem::directory_iterator(folder.path()), {}) == 1);
}

TEST_CASE("a file error names the file and the cause") {
    const test::ScratchFolder folder;
    const auto path = folder.path() / "note";
    CHECK(read_file(path, 1024).error().message ==
          path.string() + " cannot be read: No such file or directory.");
    CHECK(read_file(folder.path(), 1024).error().message.ends_with("is a folder, not a file."));
    CHECK_FALSE(write_file(path / "below", "text"));
    REQUIRE(write_file(path, std::string(1025, 'x')));
    CHECK(read_file(path, 1024).error().message.ends_with("larger than the limit of 1 KiB."));
}

TEST_CASE("setting a file aside never overwrites an earlier one") {
    const test::ScratchFolder folder;
    const auto path = folder.path() / "note";
    REQUIRE(write_file(path, "first"));
    const auto first = set_aside(path).value();
    REQUIRE(write_file(path, "second"));
    const auto second = set_aside(path).value();
    CHECK(read_file(first, 1024).value() == "first");
    CHECK(read_file(second, 1024).value() == "second");
}

TEST_CASE("only a file that does not exist is read as absent") {
    const test::ScratchFolder folder;
    const auto path = folder.path() / path_from_utf8("扫雷");
    CHECK(utf8(path.filename()) == "扫雷");
    CHECK_FALSE(read_file_if_any(path, 4).value());
    REQUIRE(write_file(path, "text"));
    CHECK(read_file_if_any(path, 4).value() == "text");
    CHECK(read_start(path, 2).value() == "te");
    CHECK_FALSE(read_file_if_any(path, 3));
    CHECK(is_larger_than(path, 3));

    fs::create_symlink("loop", folder.path() / "loop");
    CHECK_FALSE(read_file_if_any(folder.path() / "loop", 4));
    CHECK_FALSE(is_larger_than(folder.path() / "loop", 4));
}

TEST_CASE("a linked file stays linked, and whole when the disk is full") {
    const test::ScratchFolder folder;
    const auto link = folder.path() / "link";
    REQUIRE(write_file(folder.path() / "real", "old"));
    fs::create_symlink("real", link);
    {
        const test::FullDisk full;
        CHECK_FALSE(write_file(link, "new"));
    }
    CHECK(read_file(link, 3).value() == "old");
    REQUIRE(write_file(link, "new"));
    CHECK(fs::is_symlink(link));
    CHECK(read_file(folder.path() / "real", 3).value() == "new");
}

TEST_CASE("a replaced file keeps its permissions, and only new folders become private") {
    const test::ScratchFolder folder;
    fs::permissions(folder.path(), fs::perms{0755});
    const auto path = folder.path() / "new/newer/note";
    make_folders_for(path);
    CHECK(fs::status(folder.path()).permissions() == fs::perms{0755});
    CHECK(fs::status(folder.path() / "new").permissions() == fs::perms{0700});
    CHECK(fs::status(path.parent_path()).permissions() == fs::perms{0700});

    REQUIRE(write_file(path, "old"));
    fs::permissions(path, fs::perms{0640});
    REQUIRE(write_file(path, "new"));
    CHECK(fs::status(path).permissions() == fs::perms{0640});
}

TEST_CASE("the history's files are neither read nor written, by any name") {
    const test::ScratchFolder folder;
    const auto history = folder.path() / "history.sqlite";
    Database(history, Database::Access::Create).script("CREATE TABLE games (id)");
    fs::create_hard_link(history, folder.path() / "hard.evf");
    fs::create_symlink(history, folder.path() / "soft.evf");
    fs::create_symlink("history.sqlite-journal", folder.path() / "dangling.evf");
    for (const char* name : {"history.sqlite", "./history.sqlite-wal", "history.sqlite-shm",
                             "playing-1.lock", "hard.evf", "soft.evf", "dangling.evf"}) {
        const auto path = folder.path() / name;
        const auto refusal = utf8(path) + " is part of Trowel's history, so it was left alone.";
        CHECK(read_file(path, 1).error().message == refusal);
        CHECK(write_file(path, "text").error().message == refusal);
    }
    CHECK(write_file(folder.path() / "history.csv", "text"));
}

TEST_CASE("a file lock has one holder, and excludes the SQLite lock of Trowel 1.0") {
    const test::ScratchFolder folder;
    const auto path = folder.path() / "playing-1.lock";
    const auto lock_as_1_0 = [&] {
        Database lock(path, Database::Access::Create);
        lock.script("PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
        return lock;
    };
    auto held = FileLock::try_take(path).value();
    REQUIRE(held);
    CHECK_FALSE(FileLock::try_take(path).value());
    CHECK_THROWS_AS(lock_as_1_0(), DatabaseError);
    held.reset();
    const Database old_copy = lock_as_1_0();
    CHECK_FALSE(FileLock::try_take(path).value());
    CHECK_FALSE(FileLock::try_take(folder.path() / "absent/a.lock"));
}

} // namespace trowel::store
