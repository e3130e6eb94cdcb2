// Beside a replay: whose game it is, its figures, skill and luck, and the list of moves.
#pragma once

#include "play/replay/commentary.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

class ReviewPanel {
public:
    /// Returns the move that was clicked, if any.
    const JudgedMove* draw(Kit& kit, const play::Playback& playback,
                           const play::Commentary& commentary);

private:
    const JudgedMove* draw_moves(Kit& kit, const play::Commentary& commentary);

    int lists_all_ = 0;
    const JudgedMove* revealed_ = nullptr;
};

} // namespace trowel::ui
