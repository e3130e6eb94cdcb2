// The page's mouse, key and touch messages, handed on in order: to the interface first, and what
// that leaves to ImGui, one press or release a frame.
#pragma once

#include <deque>
#include <functional>

#include "platform/web/page.hpp"
#include "ui/widgets/event.hpp"

namespace trowel::platform {

class PageInput {
public:
    /// Returns true for an event that the interface keeps.
    using Take = std::function<bool(const ui::Event&)>;

    PageInput();

    /// Returns false for a message that is not input.
    bool add(const Message& message);
    [[nodiscard]] bool empty() const { return queue_.empty() && !pressed_key_; }
    /// Call before ImGui::NewFrame.
    void deliver(const Take& take);
    /// Call after it, when ImGui knows what lies under the finger.
    void scroll_with_finger();

private:
    /// What a moving finger does.
    enum class Drag : std::uint8_t { None, AsMouse, Scrolls };
    enum class Source : std::uint8_t { Device, FingerLands, DragBegins, DragGoesOn };

    struct Queued {
        ui::Event event;
        Source source = Source::Device;
        std::string text;
        /// For DragBegins.
        bool sideways = false;
    };

    Queued& push(ui::Event::Kind kind, const Message& message, Source source = Source::Device);
    /// These return true if a frame must be drawn before the next event.
    bool deliver_one(const Queued& queued, const Take& take);
    bool begin_drag(const Queued& queued, const Take& take);
    bool pass_to_imgui(const Queued& queued);
    bool press_key(const ui::Event& event);

    std::deque<Queued> queue_;
    ImVec2 latest_pointer_{-1, -1};
    /// ImGui sees a key down for one frame. The browser repeats it.
    std::optional<int> pressed_key_;
    Drag drag_ = Drag::None;
    float finger_y_ = 0;
    float to_scroll_ = 0;
};

} // namespace trowel::platform
