#pragma once

#include "ui/shell/shell.hpp"

namespace trowel::ui {

class MenuBar {
public:
    /// Returns the command that was chosen.
    std::optional<play::Command> draw(Shell& shell, const Screen& shown);
    /// Drops the first menu down, for the keyboard.
    void open() { wanted_ = 0; }
    /// Left and Right go from an open menu to its neighbour. Returns true if the event did that.
    bool handle(const Event& event);

private:
    std::optional<int> open_;
    std::optional<int> wanted_;
};

} // namespace trowel::ui
