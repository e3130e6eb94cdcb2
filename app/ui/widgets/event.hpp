// Input from the system, in the order in which it happened.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "game/clock.hpp"
#include "ui/widgets/imgui.hpp"

namespace trowel::ui {

enum class MouseButton : std::uint8_t { Left, Right, Middle };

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
        CloseRequested,
    };

    Kind kind = Kind::PointerMove;
    Instant time;
    /// Where the pointer was at that moment, in screen pixels.
    ImVec2 at;
    MouseButton button = MouseButton::Left;
    bool shift = false;
    bool ctrl = false;
    ImVec2 wheel;
    /// With its modifiers, as model::Keymap names it. Empty for a modifier alone.
    std::string key;
    bool repeat = false;
    std::vector<std::filesystem::path> files;

    [[nodiscard]] bool presses(std::string_view name) const {
        return kind == Kind::KeyDown && key == name;
    }
    /// Enter stands for a screen's main button. A control that has the focus takes it first.
    [[nodiscard]] bool confirms() const { return presses("Enter") && !repeat; }
    /// A hidden board ignores these events. It still gets releases, so that no button stays down.
    [[nodiscard]] bool begins_gesture() const {
        return kind == Kind::ButtonDown || kind == Kind::Wheel;
    }
};

} // namespace trowel::ui
