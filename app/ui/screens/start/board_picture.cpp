#include "ui/screens/start/board_picture.hpp"

#include <algorithm>

#include <trowel/generate.hpp>

#include "board/cells.hpp"
#include "ui/board/artwork.hpp"

namespace trowel::ui {

Game game_to_picture(Mode mode, Size size, int mines, Seed seed) {
    Rules rules = Rules::classic(size, mines);
    const Cell start{size.rows / 2, size.cols / 3};
    Layout layout = generate(rules, seed, start).value();
    rules.mode = mode;
    Game game(rules, std::move(layout));
    game.open(start);
    const auto is_open = [&](Cell cell) { return game.state(cell) == CellState::Open; };
    for (const Cell mine : game.layout().mine_cells())
        if (std::ranges::count_if(size.neighbours(mine), is_open) > 1) game.mark(mine);
    return game;
}

void draw_board_picture(Gui& gui, const Game& game, ImRect box) {
    const ImVec2 cells{static_cast<float>(game.size().cols), static_cast<float>(game.size().rows)};
    const float side = std::floor(std::min(box.GetWidth() / cells.x, box.GetHeight() / cells.y));
    if (side < 1) return;
    const ImVec2 corner = snapped(box.GetCenter() - cells * side / 2);
    const TileStyle style{&gui.theme(), game.rules().mode,
                          mix(gui.theme().window, gui.theme().line, 0.6F)};
    const ImVec2 margin{gui.px(3), gui.px(3)};
    ImGui::GetWindowDrawList()->AddRectFilled(
        corner - margin, corner + cells * side + margin - ImVec2{1, 1} * tile_gap(side),
        style.background, gui.px(6));
    const model::GameFaces faces(game);
    for (const Cell cell : every_cell(game.size())) {
        const ImVec2 place{static_cast<float>(cell.col), static_cast<float>(cell.row)};
        // A dig shows some of what it is about.
        const bool find =
            style.mode == Mode::Dig && faces(cell) == model::Face::Flag && cell.row % 2 == 0;
        draw_tile({*ImGui::GetWindowDrawList(), corner + place * side, side}, style, gui.fonts,
                  find ? model::Face::Found : faces(cell),
                  (cell.row / 2 + cell.col) % tile_variants, 100 * tile_gap(side) / side);
    }
}

void draw_calendar(Gui& gui, Date date, ImRect box) {
    const Theme& theme = gui.theme();
    const float side = std::min(box.GetWidth(), box.GetHeight()) * 0.9F;
    const Pen pen(*ImGui::GetWindowDrawList(), box.GetCenter() - ImVec2{side, side} / 2, side);
    const Colour page = mix(theme.panel, theme.accent, 0.16F);
    pen.box({4, 8}, {96, 98}, page, 10);
    pen.box({4, 8}, {96, 40}, theme.accent, 10);
    pen.box({4, 30}, {96, 42}, page);
    for (const float x : {28.0F, 72.0F})
        pen.line({{x, 3}, {x, 15}}, theme.muted, 6);
    gui.fonts.figures(pen.length(56))
        .draw_centred(pen.list(), pen.at({50, 64}), theme.text,
                      std::to_string(unsigned{std::chrono::year_month_day(date).day()}));
}

} // namespace trowel::ui
