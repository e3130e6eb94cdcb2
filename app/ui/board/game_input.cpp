#include "ui/board/game_input.hpp"

namespace trowel::ui {

namespace {

/// The view can still be that of the game before, which had another size.
bool is_number(const Game& game, std::optional<Cell> cell) {
    return cell && game.size().contains(*cell) && game.state(*cell) == CellState::Open;
}

} // namespace

BoardView::Handled GameInput::from_mouse(const Event& event, BoardView& board, const Game& game,
                                         const Shell& shell) {
    BoardView::Handled handled = board.handle(event);
    if (auto& pointing = handled.pointing)
        pointing->kind = buttons_.translate(pointing->kind, shell.settings.flag_mode,
                                            is_number(game, pointing->cell));
    return handled;
}

std::optional<BoardView::Pointing> GameInput::from_key(play::Command command,
                                                       std::optional<Cell> cell, const Game& game) {

    if (!cell || !game.size().contains(*cell)) return std::nullopt;
    const InputKind opening = is_number(game, cell) ? InputKind::Chord : InputKind::Open;
    return BoardView::Pointing{command == play::Command::Flag ? InputKind::Mark : opening,
                               centre_of(*cell), cell};
}

} // namespace trowel::ui
