// What the mouse and the keys at a board mean for the game on it.
#pragma once

#include <optional>

#include "play/flag_mode.hpp"
#include "ui/board/board_view.hpp"

namespace trowel::ui {

class GameInput {
public:
    /// With the buttons swapped in flag mode.
    BoardView::Handled from_mouse(const Event& event, BoardView& board, const Game& game,
                                  const Shell& shell);
    /// For Command::Open and Command::Flag.
    static std::optional<BoardView::Pointing> from_key(play::Command command,
                                                       std::optional<Cell> cell, const Game& game);

private:
    play::ButtonSwap buttons_;
};

} // namespace trowel::ui
