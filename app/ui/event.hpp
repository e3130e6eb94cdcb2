// Input from the system, in the order in which it happened.
#pragma once

#include <string>
#include <vector>

#include "play/clock.hpp"
#include "ui/kit/imgui.hpp"

namespace trowel::ui {

enum class Button : std::uint8_t { Left, Right, Middle };

struct Event {
    enum class Kind : std::uint8_t {
        PointerMove,
        ButtonDown,
        ButtonUp,
        Wheel,
        KeyDown,
        KeyUp,
        Text,
        FocusLost,
        FilesDropped,
    };

    Kind kind = Kind::PointerMove;
    play::Instant time;
    /// Where the pointer was at that moment, in screen pixels.
    ImVec2 at;
    Button button = Button::Left;
    bool shift = false;
    bool ctrl = false;
    ImVec2 wheel;
    /// With its modifiers, as play::Keymap names it. Empty for a modifier alone.
    std::string key;
    bool repeat = false;
    std::vector<std::string> files;
};

} // namespace trowel::ui
