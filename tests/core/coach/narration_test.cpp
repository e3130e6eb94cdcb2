#include "coach/narration.hpp"

#include <doctest/doctest.h>

namespace trowel {

namespace {

/// Mines at A1 and C1 of five rows and four columns.
TimedGame small_game(Mode mode) {
    const std::vector<Cell> mines{{0, 0}, {0, 2}};
    return {
        Game({.mode = mode, .size = {5, 4}, .mines = 2, .cascade = true}, Layout({5, 4}, mines)),
        {}};
}

std::string told(TimedGame& timed, InputKind kind, const char* cell) {
    const Move move = timed.apply({{}, kind, centre_of(cell_named(cell).value())}).value();
    return narrate_move(timed.game(), move);
}

} // namespace

TEST_CASE("every column has a name that reads back") {
    CHECK(cell_name({3, 2}) == "C4");
    CHECK(cell_name({0, 25}) == "Z1");
    CHECK(cell_name({0, 26}) == "AA1");
    CHECK(cell_name({999, 999}) == "ALL1000");
    for (int col = 0; col < max_side; ++col)
        CHECK(cell_named(cell_name({col, col})) == Cell{col, col});
    CHECK(cell_named("aB12") == Cell{11, 27});
    for (const char* bad : {"", "C", "4", "4C", "C4x", "C-4", "[1", "é4", "AAAA1", "A99999999999"})
        CHECK_FALSE(cell_named(bad).has_value());
}

TEST_CASE("moves are told in the game's words, and mines only after the end") {
    TimedGame timed = small_game(Mode::Dig);
    const Game& game = timed.game();
    CHECK(told(timed, InputKind::Open, "A5") == "Dug 16 blocks, between A2 and D5.");
    CHECK(narrate_cell(game, {0, 0}) == "A1: undug.");
    CHECK(told(timed, InputKind::Mark, "B1") == "B1: staked.");
    CHECK(narrate_neighbours(game, {1, 0}) ==
          "A2: 1. 1 neighbour is undug: A1. 1 neighbour is staked: B1. B2: 2. A3: 0. B3: 0.");
    CHECK(narrate_state(game) ==
          "The site has columns A to D and rows 1 to 5. 1 artifact left. 2 safe blocks to dig.");
    CHECK(told(timed, InputKind::Chord, "A2") == "A1: you hit an artifact.");
    CHECK(narrate_cell(game, {0, 1}) == "B1: staked, but safe.");
    CHECK(narrate_cell(game, {0, 2}) == "C1: an artifact.");
    CHECK(told(timed, InputKind::Undo, "A1") == "The last move is undone.");
    CHECK(narrate_cell(game, {0, 2}) == "C1: undug.");
}

TEST_CASE("a remark names what it draws on, and cuts a long list") {
    Remark remark{"Look.",
                  {.area = {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}},
                   .clues = {{2, 0}, {2, 1}, {2, 0}},
                   .badges = {{{2, 1}, 'B'}},
                   .groups = {{{{4, 0}, {4, 1}}, 0, 1}}}};
    for (int row = 0; row < 20; row += 2)
        remark.highlights.framed.push_back({row, 5});
    CHECK(narrate_remark(Mode::Bombs, remark) ==
          "Look. Number B is at B3. Ringed: A3. Shaded: A1 to C2. A group with at most 1 bomb: A5, "
          "B5. Framed: F1, F3, F5, F7, F9, F11, F13, F15 and 2 more.");
}

} // namespace trowel
