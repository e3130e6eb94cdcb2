// The card that says what is going on. It is one line until it has more to say, and then grows
// into room that was kept for it, so the board never moves under the player's hand.
#pragma once

#include <vector>

#include "ui/widgets/gui.hpp"

namespace trowel::ui {

struct Banner {
    Icon icon = Icon::Info;
    Tone tone = Tone::Muted;
    std::string headline;
    /// A small label after the headline, such as "No record", and its tooltip.
    std::string tag;
    std::string tag_reason;
    /// A time in large digits.
    std::string figure;
    std::string detail;
    /// In small type, after the detail.
    std::string note;
    /// These keep their place as the banner grows.
    std::vector<Button> buttons;
    /// These belong to the detail, and come and go with it.
    std::vector<Button> actions;
    /// The text changes while the actions are in use, so in a column they go above it.
    bool steady_actions = false;
};

/// The room to keep under a board for a banner of this width.
float banner_height(const Gui& gui, float width);

/// Takes the room that is left: a strip if that is wide, and a column if it is narrow. Returns what
/// it covers. A pressed button's action runs after the drawing.
ImRect draw_banner(Gui& gui, Banner banner);

} // namespace trowel::ui
