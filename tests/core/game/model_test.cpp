// Game against a model that is too simple to be wrong: it copies its state for every move, counts
// everything afresh, and recurses.
#include <algorithm>

#include <doctest/doctest.h>

#include <trowel/game.hpp>

#include "board/cells.hpp"
#include "board/random.hpp"
#include "support/boards.hpp"

namespace trowel {

namespace {

struct NaiveGame {
    test::Picture mines;
    bool cascades = false;
    test::Picture shown;
    std::vector<test::Picture> earlier;

    static int count_around(const test::Picture& picture, Cell cell, char wanted) {
        int count = 0;
        for (int row = 0; row < std::ssize(picture); ++row)
            for (int col = 0; col < std::ssize(picture[row]); ++col)
                count += distance(cell, {row, col}) == 1 && picture[row][col] == wanted ? 1 : 0;
        return count;
    }

    static int count_all(const test::Picture& picture, std::string_view wanted) {
        int count = 0;
        for (const std::string& row : picture)
            for (const char letter : row)
                count += wanted.find(letter) != std::string_view::npos ? 1 : 0;
        return count;
    }

    [[nodiscard]] Status status() const {
        const int opened = count_all(shown, "012345678");
        if (count_all(shown, "*") > 0) return Status::Lost;
        if (opened == 0) return Status::Ready;
        return opened == count_all(mines, ".") ? Status::Won : Status::Playing;
    }

    void open_around(Cell cell) {
        for (int row = 0; row < std::ssize(mines); ++row)
            for (int col = 0; col < std::ssize(mines[row]); ++col)
                if (distance(cell, {row, col}) == 1) open({row, col});
    }

    void open(Cell cell) {
        char& letter = shown[cell.row][cell.col];
        if (letter != '#' && letter != '?') return;
        letter = mines[cell.row][cell.col] == '*'
                     ? '*'
                     : static_cast<char>('0' + count_around(mines, cell, '*'));
        if (letter == '0' && cascades) open_around(cell);
    }

    void mark(Cell cell, bool questions) {
        char& letter = shown[cell.row][cell.col];
        const std::string_view cycle = questions ? "#F?#" : "?#F#";
        if (const auto at = cycle.find(letter); at != std::string_view::npos)
            letter = cycle[at + 1];
    }

    void chord(Cell cell) {
        if (shown[cell.row][cell.col] == '0' + count_around(shown, cell, 'F')) open_around(cell);
    }

    template <class Change>
    bool play(const Change& change) {
        if (status() == Status::Won || status() == Status::Lost) return false;
        test::Picture before = shown;
        change();
        if (shown == before) return false;
        earlier.push_back(std::move(before));
        return true;
    }

    bool undo() {
        if (earlier.empty()) return false;
        shown = earlier.back();
        earlier.pop_back();
        return true;
    }

    [[nodiscard]] std::string picture() const {
        std::string joined;
        for (const std::string& row : shown)
            joined += (joined.empty() ? "" : "/") + row;
        return joined;
    }
};

void make_the_same_move(Game& game, NaiveGame& model, Random& random) {
    const Cell cell = game.size().cell(random.below(game.size().cells()));
    const bool questions = random.below(2) == 0;
    switch (random.below(game.over() ? 12 : 7)) {
    case 0:
    case 1: CHECK(game.open(cell) == model.play([&] { model.open(cell); })); break;
    case 2:
    case 3:
        CHECK(game.mark(cell, questions) == model.play([&] { model.mark(cell, questions); }));
        break;
    case 4:
    case 5: CHECK(game.chord(cell) == model.play([&] { model.chord(cell); })); break;
    default: CHECK(game.undo() == model.undo()); break;
    }
}

} // namespace

TEST_CASE("random play matches the naive model after every move") {
    int wins = 0;
    for (int round = 0; round < 400; ++round) {
        CAPTURE(round);
        Random random(advance(Seed{100}, round));
        const Size size{random.between(1, 7), random.between(1, 7)};
        NaiveGame model{.mines = test::Picture(size.rows, std::string(size.cols, '.')),
                        .cascades = round % 2 == 0,
                        .shown = test::Picture(size.rows, std::string(size.cols, '#'))};
        for (const Cell cell : every_cell(size))
            if (random.below(7) == 0) model.mines[cell.row][cell.col] = '*';
        Game game = test::game_of(model.cascades ? Mode::Classic : Mode::Bombs, model.mines);

        for (int move = 0; move < 60; ++move) {
            make_the_same_move(game, model, random);
            REQUIRE(test::picture_of(game) == model.picture());
            REQUIRE(game.status() == model.status());
            const int unflagged =
                NaiveGame::count_all(model.mines, "*") - NaiveGame::count_all(model.shown, "F");
            CHECK(game.mines_left() == (game.status() == Status::Won ? 0 : unflagged));
            wins += game.status() == Status::Won ? 1 : 0;
        }
    }
    CHECK(wins > 100);
}

} // namespace trowel
