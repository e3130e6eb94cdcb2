// The game: side panel, toolbar, board and banner.
#pragma once

#include "ui/board/game_input.hpp"
#include "ui/coach/coach_panel.hpp"
#include "ui/play/side_panel.hpp"

namespace trowel::ui {

class PlayScreen final : public Screen {
public:
    explicit PlayScreen(const Shell& shell)
        : side_(shell.session.game().rules()), coach_(shell.host.waker()) {}

    void draw(Shell& shell) override;
    bool handle(const Event& event, Shell& shell) override;
    bool perform(play::Command command, Shell& shell) override;
    [[nodiscard]] bool offers(play::Command command, const Shell& shell) const override;
    bool dismiss() override { return coach_.dismiss(); }

private:
    void draw_table(Shell& shell);
    /// On a board whose cells are too small to read, the first click would show only a speck.
    void zoom_to_first_opening(const play::Session& session);
    void act_on_key_cell(play::Command command, Shell& shell);

    SidePanel side_;
    BoardView board_;
    CoachPanel coach_;
    GameInput input_;
    play::RoundId zoomed_for_{};
};

} // namespace trowel::ui
