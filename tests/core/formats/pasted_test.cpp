// The boards that players paste, and sets of replays.

#include <doctest/doctest.h>

#include "formats/board_file.hpp"
#include "formats/formats.hpp"
#include "support/games.hpp"

namespace trowel::test {

namespace {

std::string pasted_fixture(const std::string& name) {
    return game_fixture("../pasted/" + name);
}

Layout pasted_layout(std::string_view text) {
    const auto board = formats::read(text);
    REQUIRE_MESSAGE(board, board.error().message);
    return board->layout;
}

std::string pasting_error(std::string_view text, const std::string& name = "It") {
    const auto file = formats::read_any(text, {name});
    return file ? "no error" : file.error().message;
}

std::string repeated_text(std::string_view part, int times) {
    std::string text;
    while (times-- > 0)
        text += part;
    return text;
}

Result<std::string> link_to(const Layout& layout) {
    const Recording board{Rules::classic(layout.size(), layout.mines()), layout};
    return formats::write_as(formats::Format::ZiniLink, board, "It");
}

} // namespace

TEST_CASE("every pasted form gives the same board") {
    for (const std::string name : {"tatham_link.txt", "zini_link.txt", "mbf_hex.txt", "grid.txt",
                                   "ascii.board", "emoji.board"}) {
        CAPTURE(name);
        const Recording board = formats::read(pasted_fixture(name)).value();
        CHECK(board.layout == formats::read(game_fixture("board.mbf"))->layout);
        CHECK(board.origin == Origin::KnownBoard);
        CHECK(board.inputs.empty());
    }
    CHECK(formats::read(pasted_fixture("tatham_link.txt"))->first_click == Cell{5, 7});
    CHECK(formats::read(pasted_fixture("mbf_hex.txt"), {"a.mbf"})->layout.mines() == 3);
}

TEST_CASE("a board survives the ways in which it is passed on") {
    for (const char* text :
         {"b=32&m=40", "?m=40&b=32#top", "<https://example.org/?x=1&amp;b=32&amp;m=40>.",
          "https://example.org/?b=3\r\n2&m=40\n", "https://example.org/%3Fb%3D32%26m%3D40",
          "\"https://example.org/mines.html#3x2n1%3Au20\"", "030200010200", "03 02 00\n01 02 00",
          "\xef\xbb\xbf  ..*\r\n  ...\r\n\r\n", ". . *\r. . .", "..*\n…", "..*\r\r\n...\r\r\n"}) {
        CAPTURE(text);
        CHECK(pasted_layout(text) == layout_of({"..*", "..."}));
    }
    CHECK(pasted_layout("*.\n\n..\n\n.*") == layout_of({"*.", "..", ".*"}));
    CHECK(pasted_layout("B1\u00a0 1\u00a0x 2, 1 mine\n*.\u00a0") == layout_of({"*."}));
}

TEST_CASE("the size in a ZiNi link") {
    const std::vector<std::pair<std::string, Size>> sizes{
        {"1", {9, 9}},     {"2", {16, 16}},  {"3", {16, 30}},      {"88", {8, 8}},
        {"1207", {7, 12}}, {"930", {30, 9}}, {"10100", {100, 10}}, {"10000001", {1, 1000}}};
    for (const auto& entry : sizes) {
        const Size size = entry.second;
        const Layout layout(size, std::vector<Cell>{{0, 0}, {size.rows - 1, size.cols - 1}});
        const std::string link = link_to(layout).value();
        CHECK(link.find("?b=" + entry.first + "&m=g0") != std::string::npos);
        CHECK(pasted_layout(link) == layout);
    }
    CHECK(link_to(Layout({100, 9})).error().message ==
          "It cannot be written: a ZiNi link has no way to say a size of 100 x 9; choose .board");
}

TEST_CASE("a bad link is refused with the cause") {
    CHECK(pasting_error("?b=1&m=00") ==
          "It is cut off: a board of 9 x 9 takes 17 characters after m=, and it has 2");
    CHECK(pasting_error("?b=32&m=400").starts_with("It is too long"));
    CHECK(pasting_error("?b=32&m=4w").starts_with("It is damaged: character 2 after m="));
    CHECK(pasting_error("?b=32&m=41").starts_with("It is damaged: it has a mine past the end"));
    CHECK(pasting_error("?b=4&m=0").starts_with("It is damaged: b= must be"));
    CHECK(pasting_error("?b=2").starts_with("It gives a size but no mines"));
    CHECK(pasting_error("?b=10011001&m=0").starts_with("It has a board of 1001 x 1001"));
    CHECK(pasting_error("?b=32&m=40&c\n?b=32&m=80").starts_with("It holds more than one board"));
    CHECK(pasting_error("https://example.org/#9x9n10%23123").starts_with("It holds a seed"));
    CHECK(pasting_error("?b=1&m=" + std::string(formats::max_board_text_bytes, '0')) ==
          "It is larger than the limit of 16 MiB");
}

TEST_CASE("bad hex or a bad grid is refused with the cause") {
    CHECK(pasting_error("03 02 00 01 02") ==
          "It is cut off: as an MBF board it takes 12 hexadecimal digits, and it has 10");
    CHECK(pasting_error("03 02 00 01 02 00 0").starts_with("It is too long"));
    CHECK(pasting_error("03 02 00 01 O2 00") ==
          "It is damaged: byte 5 is not two hexadecimal digits");
    CHECK(pasting_error("03 02 00 01 03 00").starts_with("It is damaged: the mine at 0,3 is off"));

    CHECK(pasting_error("..*\n..\n...") ==
          "It is damaged in line 2: the first row has 3 cells, and this one has 2");
    CHECK(pasting_error("..*\n.x.") ==
          "It is damaged in line 2: cell 2 is neither * nor a full stop");
    CHECK(pasting_error("..*\n...\n\n*..\n...").starts_with("It holds more than one board"));
    CHECK(pasting_error("B1  3 x 3, 1 mine\n..*\n...") ==
          "It is damaged: its heading says 3 x 3, and its rows make 2 x 3");
    CHECK(pasting_error(repeated_text("*.\n", 1000)) == "no error");
    CHECK(pasting_error(repeated_text("*.\n", 1001)).starts_with("It has more than the limit"));
    CHECK(pasting_error(repeated_text("*.", 501)).starts_with("It has more than the limit"));
}

TEST_CASE("the view in a .board is a position") {
    const std::string head = "# MINESWEEPER-BOARD v0.1\nRows: 2\ncolumns: 4\nmines: 3\n[view]\n";
    const MineFile seen = read_position("4x2x3\nFFHH\nH2HH\n").value();
    CHECK(read_position(head + "# a comment\n#F?X\n@2UU\n") == seen);
    CHECK(read_position(head + "❌🚩❓💥\n💣2️⃣⬜️⬜\n") == seen);
    CHECK(std::get<MineFile>(formats::read_any(head + "#F?X\n@2UU", {})->content) == seen);
    CHECK(read_position(formats::write_board_file({.view = seen})) == seen);
    CHECK(formats::read_any(pasted_fixture("emoji.board"), {})->view ==
          read_position(pasted_fixture("ascii.board")).value());
}

TEST_CASE("a game as .board text") {
    CHECK(
        formats::write(recording_of({"..*", "..."}, {{.cell = {0, 0}}, {InputKind::Mark, {0, 2}}}),
                       "a.board") ==
        "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n\nrows: 2\ncolumns: 3\nmines: 1\n"
        "game_mode: classic\n\n[real]\n01*\n011\n\n[view]\n01F\n01U\n");
}

TEST_CASE("a bad .board is refused with the cause") {
    const std::string title = "# MINESWEEPER-BOARD v0.1\n";
    const std::string head = title + "rows: 2\ncolumns: 2\nmines: 1\n";
    CHECK(pasting_error("rows: 2", "a.board").starts_with("a.board must begin with the line"));
    CHECK(pasting_error("# MINESWEEPER-BOARD v1.0").starts_with("It is not version 0"));
    CHECK(pasting_error(head) == "It has neither a [real] nor a [view] section");
    CHECK(
        pasting_error(title + "[real]\n*").starts_with("It needs a whole number after \"rows:\""));
    CHECK(pasting_error(title + "rows: 5000\ncolumns: 2\n[real]").starts_with("It has a board of"));
    CHECK(pasting_error(head + "[real]\n*1\n[view]") ==
          "It is cut off: [real] has 1 of its 2 rows");
    CHECK(pasting_error(head + "[real]\n*1\n11\n00").ends_with("more rows than \"rows:\" says"));
    CHECK(pasting_error(head + "[real]\n*10\n11") ==
          "It is damaged in line 6: the row has 3 cells, and \"columns:\" says 2");
    CHECK(pasting_error(head + "[view]\nU9\nUU") ==
          "It is damaged in line 6: cell 2 is not a mark that [view] can hold");
    CHECK(pasting_error(head + "[real]\n**\n22") ==
          "It is damaged: it states 1 mine and its board has 2");
    CHECK(pasting_error(repeated_text(head + "[real]\n*1\n11\n", 2)).starts_with("It holds more"));
    CHECK(read_position(head + "[real]\n*1\n11", "It")
              .error()
              .message.starts_with("It has no [view]"));
}

TEST_CASE("a set of EVF games") {
    using namespace std::string_literals;
    const std::string bytes = pasted_fixture("three.evfs");
    const auto set = std::get<formats::EvfSet>(formats::read_any(bytes, {}).value().content);
    REQUIRE(set.games.size() == 3);
    CHECK(set.games[1] == game_fixture("version4.evf"));
    CHECK(formats::read(bytes, {"a"}).error().message.starts_with("a is a set of games"));

    CHECK(pasting_error(bytes.substr(0, bytes.size() - 1), "a.evfs") ==
          "a.evfs is cut off (entry of game 3)");
    CHECK(pasting_error("\1\0\0"s, "a.evfs").starts_with("a.evfs is not an EVF set of version 0"));
    CHECK(pasting_error("\0\0\0"s, "a.evfs") == "a.evfs is a set without any games");
    CHECK(pasting_error(std::string(3 + 5 * (formats::max_games_in_set + 1), '\0'), "a.evfs") ==
          "a.evfs has more than the limit of 100000 games");
}

} // namespace trowel::test
