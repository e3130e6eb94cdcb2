#include "cli/play/board_text.hpp"

#include <algorithm>

#include "coach/narration.hpp"
#include "text/words.hpp"

namespace trowel::cli {

namespace {

/// Fits 80 columns.
constexpr Size largest_part{40, 36};

char sign_of(const Game& game, Cell cell) {
    const bool shows_mine = game.over() && game.layout().is_mine(cell);
    switch (game.state(cell)) {
    case CellState::Open: return shows_mine ? 'X' : ".12345678"[game.layout().number(cell)];
    case CellState::Flagged: return game.over() && !shows_mine ? '!' : 'F';
    case CellState::Questioned: return shows_mine ? '*' : '?';
    case CellState::Covered: break;
    }
    return shows_mine ? '*' : '#';
}

/// In the terminal's own palette, which suits its background.
std::string coloured(char sign) {
    const char* style = "35";
    switch (sign) {
    case '#':
    case '.': return {sign};
    case '1': style = "36"; break;
    case '2': style = "32"; break;
    case '3': style = "31"; break;
    case 'F': style = "1;33"; break;
    case '*': style = "1"; break;
    case 'X':
    case '!': style = "1;7;31"; break;
    default: break;
    }
    return fmt::format("\x1b[{}m{}\x1b[0m", style, sign);
}

std::string narrate_line(const Game& game, Cell first, Cell step) {
    const auto after = [&](Cell cell) { return Cell{cell.row + step.row, cell.col + step.col}; };
    std::string text;
    while (game.size().contains(first)) {
        const char sign = sign_of(game, first);
        const bool runs = sign == '#' || (game.state(first) == CellState::Open && sign != 'X');
        Cell last = first;
        while (runs && game.size().contains(after(last)) && sign_of(game, after(last)) == sign)
            last = after(last);
        if (last == first)
            add_sentence(text, narrate_cell(game, first));
        else if (sign == '#')
            add_sentence(text, say(game.rules().mode, "{} to {}: <covered>.", cell_name(first),
                                   cell_name(last)));
        else
            // Translators: a run of cells that show the same number, as in "A1 to C1: 2."
            add_sentence(text, tr("{} to {}: {}.", cell_name(first), cell_name(last),
                                  game.layout().number(first)));
        first = after(last);
    }
    return text;
}

} // namespace

std::string board_as_signs(const Game& game, Cell centre, bool colour) {
    const Size whole = game.size();
    const Size part{std::min(whole.rows, largest_part.rows),
                    std::min(whole.cols, largest_part.cols)};
    const Cell first{std::clamp(centre.row - part.rows / 2, 0, whole.rows - part.rows),
                     std::clamp(centre.col - part.cols / 2, 0, whole.cols - part.cols)};
    const Cell last{first.row + part.rows - 1, first.col + part.cols - 1};
    const std::size_t margin = std::to_string(last.row + 1).size();

    // A name of several letters is written downwards.
    std::string text;
    const std::size_t letters = column_name(last.col).size();
    for (std::size_t letter = 0; letter < letters; ++letter) {
        text.append(letter == 0 ? 0 : 1, '\n').append(margin, ' ');
        for (int col = first.col; col <= last.col; ++col)
            (text += ' ') += fmt::format("{:>{}}", column_name(col), letters)[letter];
    }
    for (int row = first.row; row <= last.row; ++row) {
        text += fmt::format("\n{:>{}}", row + 1, margin);
        for (int col = first.col; col <= last.col; ++col) {
            const char sign = sign_of(game, {row, col});
            (text += ' ') += colour ? coloured(sign) : std::string{sign};
        }
    }
    if (part != whole) text += '\n' + tr("Showing {} to {}.", cell_name(first), cell_name(last));
    return text;
}

std::string key_to_signs(Mode mode) {
    return say(mode,
               "On the <board>, # is <covered>, a dot is 0 and F is a <flag>. After the game, "
               "* is <a mine>, X is one that you hit and ! is a wrong <flag>.");
}

std::string narrate_row(const Game& game, int row) {
    return narrate_line(game, {row, 0}, {0, 1});
}

std::string narrate_column(const Game& game, int col) {
    return narrate_line(game, {0, col}, {1, 0});
}

} // namespace trowel::cli
