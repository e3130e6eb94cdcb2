#include "play/folder_listing.hpp"

#include <doctest/doctest.h>

#include "store/io/folders.hpp"

namespace trowel::test {

TEST_CASE("paths as people type and paste them") {
    CHECK(play::typed_path(" '/a/b c/' ", "/base") == "/a/b c");
    CHECK(play::typed_path("../x.avf", "/base/sub") == "/base/x.avf");
    CHECK(play::typed_path("~/games", "/base") == store::home_folder() / "games");
    CHECK(play::typed_path("/", "/base") == "/");
}

} // namespace trowel::test
