// Shows the shell's notices clear of the board: good news for a moment in the menu bar, and bad
// news at the foot of the window.
#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

class NoticeBar {
public:
    /// The height that a screen must leave free at its foot. The game leaves none, since its board
    /// must not move under the player's hand; there bad news lies over the banner's text.
    [[nodiscard]] static float room_needed(const Shell& shell);
    void draw(Shell& shell);
    void dismiss(Shell& shell);
    [[nodiscard]] bool covers(ImVec2 point) const { return box_.Contains(point); }

private:
    void draw_good_news(Shell& shell);
    void draw_bad_news(Shell& shell);

    Notice news_;
    play::Instant news_until_;
    std::string shown_;
    play::Instant refusal_until_;
    ImRect box_;
};

} // namespace trowel::ui
