// Which control has the keyboard. Tab goes through the controls in the order in which they are
// drawn. ImGui's own navigation is used only in menus: before 1.89 its Tab reaches only text
// fields.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ui/widgets/event.hpp"

namespace trowel::ui {

/// What a control does with keys while it has the focus.
enum class Role : std::uint8_t {
    Button, ///< Space and Enter press it.
    Field,  ///< It takes every key but Tab.
    List,   ///< Up, Down, Home, End and the page keys move within it; Space, Enter and Delete act.
    Slider, ///< Left, Right, Home, End and the page keys.
    Board,  ///< Keys keep their commands.
    Menu,   ///< A button that comes after the screen's own controls.
    Hidden, ///< A region that is scrolled out of sight. Tab brings it into view, and goes on.
};

class Focus {
public:
    /// Returns true if the event was for the focus, or for the control that has it.
    bool handle(const Event& event);
    /// No control has the keyboard, and Tab starts again from the first.
    void clear();
    /// Tab has not been used since clear().
    [[nodiscard]] bool unused() const { return anchor_ == 0; }
    /// Space and Enter belong to a control.
    [[nodiscard]] bool on_a_control() const { return focused_ != 0 && role_ != Role::Board; }

    /// Adds a control to this frame's order. Returns true if it has the focus.
    bool add(ImGuiID id, Role role, ImRect box);
    /// Gives the focus to a control, as a click in a field does.
    void take(ImGuiID id, Role role);
    void release(ImGuiID id);
    [[nodiscard]] bool has(ImGuiID id) const { return id != 0 && id == focused_; }
    /// The focus has moved since the last frame.
    [[nodiscard]] bool arrived() const { return arrived_; }
    /// Tab has just left this control.
    [[nodiscard]] bool left(ImGuiID id) const { return id == left_; }
    /// For the control that has the focus: the key that it was sent in this frame, or nothing.
    [[nodiscard]] const std::string& key() const { return key_; }
    [[nodiscard]] bool pressed() const { return key_ == "Space" || key_ == "Enter"; }
    /// How many controls this frame has had so far.
    [[nodiscard]] std::size_t count() const { return order_.size(); }

    /// Returns true if another frame is needed.
    bool end_frame();

    /// The current row of the list that has the focus.
    int row = 0;

private:
    struct Stop {
        ImGuiID id;
        Role role;
    };

    void move(int direction);
    [[nodiscard]] bool is_for_control(std::string_view key) const;

    std::vector<Stop> order_;
    /// The last whole frame's.
    std::vector<Stop> shown_;
    ImGuiID focused_ = 0;
    Role role_ = Role::Button;
    /// Where Tab goes on from, even after a field has been left by Enter.
    ImGuiID anchor_ = 0;
    ImGuiID left_ = 0;
    bool arrived_ = false;
    std::string key_;

    /// A hidden region that is being scrolled to, and the move to make once it shows.
    ImGuiID uncovering_ = 0;
    int direction_ = 0;
    int frames_to_wait_ = 0;
};

} // namespace trowel::ui
