// The coach in the game: hints, odds, watching it play, and the line after a loss.
#pragma once

#include "play/coach/coach.hpp"
#include "ui/coach/advice.hpp"

namespace trowel::ui {

class CoachPanel {
public:
    using Perform = std::function<void(play::Command)>;

    explicit CoachPanel(const play::Wake& wake) : coach_(wake) {}

    void update(Shell& shell, BoardView& board);
    bool perform(play::Command command, Shell& shell, const BoardView& board);
    /// Puts away whatever is on show. Returns false if nothing was.
    bool dismiss();

    void add_to(Scene& scene) const;
    void add_to(Banner& banner, Shell& shell, const Perform& perform);

private:
    [[nodiscard]] const Remark* loss_remark() const;
    void add_loss(Banner& banner, Shell& shell, const Perform& perform);
    void add_autopilot(Banner& banner, Shell& shell, const Perform& perform);

    play::Coach coach_;
    RemarkFollower follower_;
    std::optional<Cell> followed_move_;
};

} // namespace trowel::ui
