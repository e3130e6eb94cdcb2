// The panel beside the board: which game, how large, and with which aids.
#pragma once

#include "model/game/size_form.hpp"
#include "ui/screens/game/codes.hpp"

namespace trowel::ui {

class SidePanel {
public:
    SidePanel(Gui& gui, model::Services& services, ScreenStack& screens)
        : gui_(gui), services_(services), screens_(screens), form_(services.game.game().rules()) {}

    void draw();
    /// Applies what has been typed, if it is valid. Returns true if that dealt a new board.
    bool commit();
    void take_keyboard() { wants_keyboard_ = true; }

private:
    void draw_size();

    Gui& gui_;
    model::Services& services_;
    ScreenStack& screens_;
    model::SizeForm form_;
    CodeField code_;
    bool wants_keyboard_ = false;
};

} // namespace trowel::ui
