#include "store/io/files.hpp"

#include <doctest/doctest.h>

#include "support/folders.hpp"

namespace trowel::store {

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
          path.string() + ": cannot be read: No such file or directory");
    CHECK(read_file(folder.path(), 1024).error().message.ends_with("is a folder, not a file"));
    CHECK_FALSE(write_file(path / "below", "text"));
    REQUIRE(write_file(path, std::string(1025, 'x')));
    CHECK(read_file(path, 1024).error().message.ends_with("larger than the limit of 1 KiB"));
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

} // namespace trowel::store
