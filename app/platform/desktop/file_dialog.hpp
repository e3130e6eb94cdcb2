// Asks for a file: with the system's dialog on Windows, and elsewhere with Trowel's own screen.
#pragma once

#include <functional>
#include <utility>

#include "platform/platform.hpp"
#include "ui/screens/screen.hpp"

struct GLFWwindow;

namespace trowel::platform {

class FileDialog {
public:
    void ask(ui::ScreenStack& screens, FileRequest request, FileChosen chosen);

    /// The system's dialog takes the window's events while it is open, so it must not open within
    /// a frame. Returns whether one was asked for, once it has closed.
    bool run_between_frames(GLFWwindow* owner) {
        const auto run = std::exchange(waiting_, nullptr);
        if (run) run(owner);
        return run != nullptr;
    }

private:
    std::function<void(GLFWwindow*)> waiting_;
};

} // namespace trowel::platform
