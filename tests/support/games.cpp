#include "support/games.hpp"

#include <fstream>
#include <sstream>

#include "board/cells.hpp"
#include "board/random.hpp"
#include "support/folders.hpp"

namespace trowel::test {

std::string game_fixture(const std::string& name) {
    std::ifstream file(fixtures_folder() / "games" / name, std::ios::binary);
    if (!file) throw std::runtime_error("no fixture " + name);
    return (std::ostringstream() << file.rdbuf()).str();
}

Recording recording_of(const Picture& rows, const std::vector<Step>& steps) {
    const Layout layout = layout_of(rows);
    Recording game{.rules = Rules::classic(layout.size(), layout.mines()), .layout = layout};
    for (const Step& step : steps)
        game.inputs.push_back({Millis{500 * game.inputs.size()}, step.kind, centre_of(step.cell)});
    return game;
}

Recording quick_win(int number, Millis time) {
    Recording game = recording_of({".*.."}, {{.cell = {0, 3}}, {.cell = {0, 0}}});
    game.inputs.back().time = time;
    game.played_at = Timestamp{Millis{1'600'000'000'000} + std::chrono::minutes{number}};
    return game;
}

Recording random_recording(Seed seed) {
    Random random(seed);
    Layout layout({random.between(2, 9), random.between(2, 9)});
    for (const Cell cell : every_cell(layout.size()))
        layout.set_mine(cell, random.below(7) == 0);
    Recording game{
        .rules = Rules::classic(layout.size(), layout.mines()),
        .layout = layout,
        .input_options = {random.between(5, 40), random.below(2) == 0, random.below(4) == 0}};

    const int side = game.input_options.cell_pixels;
    const auto last_kind = random.below(2) == 0 ? InputKind::MiddleUp : InputKind::ToggleLeftChords;
    Millis time{-300};
    for (int left = random.between(1, 150); left > 0; --left) {
        time += Millis{random.below(40) == 0 ? 70'000 : random.between(-3, 200)};
        const auto kind = static_cast<InputKind>(random.between(0, static_cast<int>(last_kind)));
        const Point at{random.between(-4, layout.size().cols * side + 4),
                       random.between(-4, layout.size().rows * side + 4)};
        const Cell cell = cell_at(at, side);
        const bool fatal = (kind == InputKind::LeftUp || kind == InputKind::Open) &&
                           layout.size().contains(cell) && layout.is_mine(cell);
        const bool skipped = kind == InputKind::Undo || (fatal && left > 20);
        game.inputs.push_back({time, skipped ? InputKind::Move : kind, at});
    }
    return game;
}

} // namespace trowel::test
