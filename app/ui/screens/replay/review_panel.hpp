// Beside a replay: whose game it is, its figures, skill and luck, and the list of moves.
#pragma once

#include "model/replay/replay_review.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

class ReviewPanel {
public:
    /// Returns the move that was clicked, if any.
    const JudgedMove* draw(Gui& gui, const model::Playback& playback,
                           const model::ReplayReview& replay_review);

private:
    const JudgedMove* draw_moves(Gui& gui, const model::ReplayReview& replay_review);

    int lists_all_ = 0;
    const JudgedMove* revealed_ = nullptr;
};

} // namespace trowel::ui
