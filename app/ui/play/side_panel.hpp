// The panel beside the board: which game, how large, and with which aids.
#pragma once

#include "play/size_form.hpp"
#include "ui/play/codes.hpp"

namespace trowel::ui {

class SidePanel {
public:
    explicit SidePanel(const Rules& rules) : form_(rules) {}

    void draw(Shell& shell);
    /// Applies what has been typed, if it is valid. Returns true if that dealt a new board.
    bool commit(Shell& shell);
    void take_keyboard() { wants_keyboard_ = true; }

private:
    void draw_size(Shell& shell);

    play::SizeForm form_;
    CodeField code_;
    bool wants_keyboard_ = false;
};

} // namespace trowel::ui
