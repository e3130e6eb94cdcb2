// Shows the shell's notices one at a time, at the foot of the window and clear of the board.
#pragma once

#include "ui/shell.hpp"

namespace trowel::ui {

class NoticeBar {
public:
    void draw(Shell& shell);
    void dismiss(Shell& shell);
    [[nodiscard]] bool covers(ImVec2 point) const { return box_.Contains(point); }

private:
    std::optional<play::Instant> shown_since_;
    ImRect box_;
};

} // namespace trowel::ui
