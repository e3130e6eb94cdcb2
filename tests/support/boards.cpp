#include "support/boards.hpp"

#include "board/cells.hpp"
#include "rules/limits.hpp"

namespace trowel::test {

namespace {

Size size_of(const Picture& rows) {
    return {static_cast<int>(rows.size()), static_cast<int>(rows.front().size())};
}

char letter_of(const Game& game, Cell cell) {
    switch (game.state(cell)) {
    case CellState::Covered: return '#';
    case CellState::Flagged: return 'F';
    case CellState::Questioned: return '?';
    case CellState::Open: break;
    }
    return game.layout().is_mine(cell) ? '*' : static_cast<char>('0' + game.layout().number(cell));
}

} // namespace

Layout layout_of(const Picture& rows) {
    Layout layout(size_of(rows));
    for (const Cell cell : every_cell(layout.size()))
        layout.set_mine(cell, rows[cell.row][cell.col] == '*');
    return layout;
}

Position position_of(const Picture& rows, int mines) {
    Position position(size_of(rows), mines);
    for (const Cell cell : every_cell(position.size()))
        if (const char letter = rows[cell.row][cell.col]; letter >= '0' && letter <= '8')
            position.open(cell, letter - '0');
    return position;
}

Game game_of(Mode mode, const Picture& rows) {
    return {default_rules(mode), layout_of(rows)};
}

std::string picture_of(const Game& game) {
    std::string picture;
    for (const Cell cell : every_cell(game.size())) {
        if (cell.col == 0 && cell.row > 0) picture += '/';
        picture += letter_of(game, cell);
    }
    return picture;
}

} // namespace trowel::test
