// Every event, with its own time and position, handed on in order.
//
// The interface sees each event first, and may take any number in one frame. ImGui gets the rest,
// but only one press or release a frame, because it reads each button once a frame.
#pragma once

#include <array>
#include <deque>
#include <functional>
#include <map>
#include <set>
#include <utility>

#include "ui/widgets/event.hpp"

struct GLFWwindow;

namespace trowel::platform {

class InputQueue {
public:
    explicit InputQueue(GLFWwindow* window);
    ~InputQueue();
    InputQueue(const InputQueue&) = delete;
    InputQueue& operator=(const InputQueue&) = delete;

    [[nodiscard]] bool empty() const { return queue_.empty(); }
    /// Whether there is an event or damage that no frame has taken yet.
    [[nodiscard]] bool has_news() const { return !empty() || damaged_; }
    /// Whether the window was resized, uncovered, rescaled or focused since the last call.
    bool take_damage() { return std::exchange(damaged_, false); }

    /// Whether the window has been given the focus since the last call. True at first.
    bool take_focus_gain() { return std::exchange(focus_gained_, false); }

    /// Offers a frame's worth of events to `take`, which returns true for those that it keeps.
    void deliver(const std::function<bool(const ui::Event&)>& take);
    /// Call between deliver() and ImGui::NewFrame.
    void begin_frame();

private:
    struct Queued {
        ui::Event event;
        /// GLFW's key as the layout means it, or the character typed.
        int code = 0;
        /// GLFW's key by its place on the keyboard.
        int place = 0;
        int scancode = 0;
        int modifiers = 0;
    };

    static InputQueue& of(GLFWwindow* window);
    void listen_to_mouse();
    void listen_to_keys();
    void listen_to_window();
    Queued& push(ui::Event::Kind kind, int modifiers = 0);
    /// Returns true if ImGui needs a frame to notice it.
    bool pass_to_imgui(const Queued& queued);

    GLFWwindow* window_;
    std::deque<Queued> queue_;
    ImVec2 latest_pointer_{-1, -1};
    /// The interface works in the framebuffer's pixels, which can be finer than the window's units.
    float pixels_per_unit_ = 1;
    /// What each key that is down meant when it was pressed, by its scancode.
    std::map<int, int> held_;
    bool damaged_ = true;
    bool focus_gained_ = true;

    // The mouse and the keys as far as ImGui has been told.
    ImVec2 pointer_{-1, -1};
    std::array<bool, 3> buttons_{};
    std::set<int> keys_;
    int modifiers_ = 0;
};

} // namespace trowel::platform
