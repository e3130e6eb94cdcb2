// The game: side panel, toolbar, board and banner.
#pragma once

#include "ui/screens/game/coach_panel.hpp"
#include "ui/screens/game/side_panel.hpp"

namespace trowel::ui {

class GameScreen final : public Screen {
public:
    explicit GameScreen(ScreenStack& screens) : Screen(screens, ScreenId::Game) {}

    void draw() override;
    bool handle(const Event& event) override;
    bool perform(model::Command command) override;
    [[nodiscard]] bool offers(model::Command command) const override;
    bool dismiss() override { return coach_.dismiss(); }
    void pause() override { services_.game.set_paused(true, gui_.now); }

private:
    void draw_table();
    /// On a board whose cells are too small to read, the first click would show only a speck.
    void zoom_to_first_opening(const model::GameController& controller);
    void act_on_key_cell(model::Command command);

    SidePanel side_{gui_, services_, screens_};
    BoardView board_{gui_, services_.settings};
    CoachPanel coach_{gui_, services_};
    std::optional<model::GameNumber> zoomed_for_;
};

} // namespace trowel::ui
