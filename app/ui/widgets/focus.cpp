#include "ui/widgets/focus.hpp"

#include <algorithm>
#include <utility>

namespace trowel::ui {
namespace {

bool is_one_of(std::string_view key, std::initializer_list<std::string_view> keys) {
    return std::ranges::find(keys, key) != keys.end();
}

} // namespace

bool Focus::handle(const Event& event) {
    if (event.kind == Event::Kind::ButtonDown && role_ != Role::Field) clear();
    if (event.kind != Event::Kind::KeyDown) return false;
    if (event.key == "Tab" || event.key == "Shift+Tab") {
        if (frames_to_wait_ == 0) move(event.key == "Tab" ? 1 : -1);
        return true;
    }
    if (editing_text()) return false;
    if (focused_ != 0 && is_for_control(event.key)) {
        if (!event.repeat || !is_one_of(event.key, {"Space", "Enter", "Delete"})) key_ = event.key;
        return true;
    }
    const bool arrow = is_one_of(event.key, {"Up", "Down", "Left", "Right"});
    if (std::ranges::count(shown_, Role::Board, &Stop::role) > 0) {
        // These lead back to the board, and an arrow then acts there.
        const bool escapes = event.key == "Esc" && on_a_control();
        if (arrow || escapes) clear();
        return escapes;
    }
    if (arrow && frames_to_wait_ == 0) move(event.key == "Down" || event.key == "Right" ? 1 : -1);
    return arrow;
}

bool Focus::is_for_control(std::string_view key) const {
    const bool far = is_one_of(key, {"Home", "End", "PageUp", "PageDown"});
    switch (role_) {
    case Role::Button:
    case Role::Menu: return is_one_of(key, {"Space", "Enter"});
    case Role::List: return far || is_one_of(key, {"Up", "Down", "Space", "Enter", "Delete"});
    case Role::Slider: return far || is_one_of(key, {"Left", "Right"});
    default: return false;
    }
}

void Focus::move(int direction) {
    const auto stops = static_cast<int>(shown_.size());
    auto at = static_cast<int>(std::ranges::find(shown_, anchor_, &Stop::id) - shown_.begin());
    if (at == stops && direction > 0) at = -1;
    for (int tries = 0; tries < stops; ++tries) {
        at = (at + direction + stops) % stops;
        const auto [id, role] = shown_[at];
        // One that is hidden even after scrolling has no room to show at all.
        if (role == Role::Hidden && id == uncovering_) continue;
        if (role == Role::Hidden) {
            uncovering_ = id;
            direction_ = direction;
            frames_to_wait_ = 3;
            return;
        }
        left_ = focused_;
        ImGui::ClearActiveID();
        take(id, role);
        uncovering_ = 0;
        return;
    }
}

void Focus::clear() {
    focused_ = anchor_ = uncovering_ = 0;
    role_ = Role::Button;
    frames_to_wait_ = 0;
    key_.clear();
}

void Focus::take(ImGuiID id, Role role) {
    arrived_ = arrived_ || focused_ != id;
    focused_ = anchor_ = id;
    role_ = role;
}

void Focus::release(ImGuiID id) {
    if (focused_ == id) clear();
}

bool Focus::add(ImGuiID id, Role role, ImRect box) {
    order_.push_back({id, role});
    const bool whole = role == Role::List || role == Role::Board;
    if ((has(id) && arrived_ && !whole) || (id == uncovering_ && role == Role::Hidden))
        scroll_into_view(box);
    return has(id);
}

bool Focus::end_frame() {
    shown_ = std::exchange(order_, {});
    std::ranges::rotate(
        shown_, std::ranges::find_if(shown_, [](Stop stop) { return stop.role != Role::Menu; }));
    if (std::ranges::count(shown_, focused_, &Stop::id) == 0) {
        focused_ = 0;
        role_ = Role::Button;
    }
    arrived_ = false;
    left_ = 0;
    key_.clear();
    if (frames_to_wait_ == 0) return false;
    if (--frames_to_wait_ == 0) move(direction_);
    return true;
}

} // namespace trowel::ui
