#include "formats/recordings.hpp"

#include "formats/bytes.hpp"
#include "formats/formats.hpp"

namespace trowel::formats {

Recording imported_game(Layout layout) {
    Rules rules = Rules::classic(layout.size(), layout.mines());
    rules.first_click = FirstClick::Safe;
    return {.rules = rules, .layout = std::move(layout), .origin = Origin::Imported};
}

Recording bare_board(Layout layout) {
    Recording board = imported_game(std::move(layout));
    board.origin = Origin::KnownBoard;
    return board;
}

void add_input(std::vector<Input>& inputs, const Input& input) {
    if (inputs.size() >= max_inputs) refuse("has more than the limit of {} events", max_inputs);
    inputs.push_back(input);
}

void apply_mode_number(Recording& game, int mode) {
    if (mode >= 11 && mode <= 16)
        refuse("was played in mode {}, where chords or flags spread by themselves, and Trowel "
               "cannot replay that",
               mode);
    game.assisted = mode == 2;
    game.rules.no_guess = mode >= 5 && mode <= 8;
    if (mode == 4 || game.rules.no_guess) game.rules.first_click = FirstClick::Opening;
}

int checked_cell_pixels(std::int64_t pixels) {
    constexpr int most = 1024;
    if (pixels < 1 || pixels > most)
        refuse("has cells of {} pixels, and they must have 1 to {}", pixels, most);
    return static_cast<int>(pixels);
}

} // namespace trowel::formats
