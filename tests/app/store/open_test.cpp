#include "store/io/open.hpp"

#include <doctest/doctest.h>

#include "codes/daily.hpp"
#include "store/io/folders.hpp"
#include "store/io/site_link.hpp"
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

TEST_CASE("a link to the browser edition holds a code") {
    const std::string code = share_code(daily_deal(std::chrono::year{2026} / 12 / 25));
    CHECK(store::site_link(" example.org/dig/#old", "B1") == "https://example.org/dig/#B1");
    CHECK(store::site_link("http://127.0.0.1:8000/", "B1") == "http://127.0.0.1:8000/#B1");
    CHECK(store::site_link(" ", "B1") == "B1");
    CHECK(store::code_in_link("<https://example.org/dig/#" + code + ">.") == code);
    CHECK(store::code_in_link("https://example.org/#daily=2026-12-25") == code);
    CHECK(store::open("https://example.org/#daily").value().is_board());
    for (const char* other : {"https://example.org/#top", "https://example.org/#daily=2026-13-01",
                              "https://example.org/#", "week.evfs#daily"})
        CHECK_FALSE(store::code_in_link(other));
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
    CHECK(format("https://example.org/mines.html#3x2:0,1,u20") == "Tatham link");
    CHECK(format("file:///absent/mines.html#3x2:0,1,u20") == "Tatham link");
    CHECK(format("https://example.org/?b=32&m=40") == "ZiNi link");
    CHECK(format("03 02 00 01 02 00") == "MBF in hex");
    CHECK(format("B1 02 00 02 02 00 03 00") == "MBF in hex");
    CHECK(format("..*\n...") == "plain grid");
    CHECK(format("..*") == "plain grid");
    CHECK(format(game_fixture("../pasted/emoji.board")) == ".board");
    CHECK(format("file:" + file) == "AVF");
    CHECK(format("file:///absent%20file.avf").starts_with("/absent file.avf cannot be read"));
    for (const char* remote : {"https://example.org/a.avf", "file://elsewhere/a.avf"})
        CHECK(format(remote).find("Trowel fetches nothing") != std::string::npos);
    CHECK(format("Dear diary") == "\"Dear diary\" is no file, code, game ID, position or replay");
    CHECK(format("absent.avf").find("No such file") != std::string::npos);
    CHECK(std::holds_alternative<school::Assignment>(store::open("A1A67-E2000-001CAZ")->content));
    CHECK(store::open(share_code(Deal{Rules::dig(8)}))->is_board());
}

TEST_CASE("a field of one line takes links, but no grid that has lost its line ends") {
    CHECK(store::open_code("?b=32&m=40")->game()->layout == layout_of({"..*", "..."}));
    CHECK(store::open_code("..*...").error().message.starts_with("A board of several lines"));
}

TEST_CASE("the games of a set are opened by number") {
    const std::string set = (fixtures_folder() / "pasted/three.evfs").string();
    const std::string single = (fixtures_folder() / "games/version4.evf").string();
    CHECK(store::BatchOpener().each_game({single, set}) ==
          std::vector{single, set + "#1", set + "#2", set + "#3"});
    CHECK(store::open(set + "#3")->game()->player == "Bea");
    CHECK(store::open(set + "#4").error().message == set + " has 3 games, so there is no game 4.");
    CHECK(store::open(set)->game().error().message.starts_with(set + " is a set of games"));
    CHECK(store::open(single + "#1").error().message.starts_with(single + " is not a set"));
}

} // namespace trowel::test
