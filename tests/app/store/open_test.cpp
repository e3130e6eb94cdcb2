#include "store/io/open.hpp"

#include <doctest/doctest.h>

#include "store/io/folders.hpp"
#include "support/folders.hpp"
#include "support/games.hpp"

namespace trowel::test {

TEST_CASE("paths as people type and paste them") {
    CHECK(store::typed_path(" '/a/b c/' ", "/base") == "/a/b c");
    CHECK(store::typed_path("../x.avf", "/base/sub") == "/base/x.avf");
    CHECK(store::typed_path("~/games", "/base") == store::home_folder() / "games");
    CHECK(store::typed_path("/", "/base") == "/");
    CHECK(store::typed_path("file:///a/b%20c%C3%A9%\r\n", "/base") == "/a/b cé%");
}

TEST_CASE("one function tells what a text is") {
    const auto format = [](const std::string& text) {
        const auto opened = store::open(text);
        return opened ? std::string(opened->format) : opened.error().message;
    };
    const std::string file = (fixtures_folder() / "games/arbiter.avf").string();
    CHECK(format(file) == "AVF");
    CHECK(format(" '" + file + "'\n") == "AVF");
    CHECK(format("file://" + file) == "AVF");
    CHECK(format("3x2:0,1,u20") == "Tatham ID");
    CHECK(format("2x1x1\n1H\n") == ".mine");
    CHECK(format(game_fixture("converted.rawvf")) == "RAWVF");
    CHECK(format("Dear diary") == "\"Dear diary\" is no file, code, game ID, position or replay");
    CHECK(format("absent.avf").find("No such file") != std::string::npos);
    CHECK(std::holds_alternative<school::Assignment>(store::open("A1A67-E2000-001CAZ")->content));
    CHECK(store::open(share_code(Deal{Rules::dig(8)}))->is_board());
}

} // namespace trowel::test
