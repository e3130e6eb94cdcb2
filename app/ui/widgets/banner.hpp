// The strip under a board that says what is going on. Its height does not depend on what it says,
// so the board never moves under the player's hand.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "ui/widgets/gui.hpp"

namespace trowel::ui {

struct Banner {
    Icon icon = Icon::Info;
    Tone tone = Tone::Muted;
    std::string headline;
    /// A small label after the headline, such as "Assisted".
    std::string tag;
    std::string detail;
    /// On the right. Those with an icon drop their labels when room is short.
    std::vector<Button> buttons;
};

float banner_height(const Gui& gui, float width);

/// Takes the width that is left. A pressed button's action runs after the drawing.
void draw_banner(Gui& gui, Banner banner);

} // namespace trowel::ui
