#include "platform/web/page_input.hpp"

#include <map>

namespace trowel::platform {

using Kind = ui::Event::Kind;

namespace {

std::optional<int> imgui_key(std::string_view name) {
    static const std::map<std::string_view, int> keys{{"Tab", ImGuiKey_Tab},
                                                      {"Left", ImGuiKey_LeftArrow},
                                                      {"Right", ImGuiKey_RightArrow},
                                                      {"Up", ImGuiKey_UpArrow},
                                                      {"Down", ImGuiKey_DownArrow},
                                                      {"PageUp", ImGuiKey_PageUp},
                                                      {"PageDown", ImGuiKey_PageDown},
                                                      {"Home", ImGuiKey_Home},
                                                      {"End", ImGuiKey_End},
                                                      {"Delete", ImGuiKey_Delete},
                                                      {"Backspace", ImGuiKey_Backspace},
                                                      {"Space", ImGuiKey_Space},
                                                      {"Enter", ImGuiKey_Enter},
                                                      {"Esc", ImGuiKey_Escape},
                                                      {"A", ImGuiKey_A},
                                                      {"C", ImGuiKey_C},
                                                      {"V", ImGuiKey_V},
                                                      {"X", ImGuiKey_X},
                                                      {"Y", ImGuiKey_Y},
                                                      {"Z", ImGuiKey_Z}};
    // Without its modifiers.
    const auto found = keys.find(name.substr(name.rfind('+') + 1));
    return found != keys.end() ? std::optional(found->second) : std::nullopt;
}

} // namespace

PageInput::PageInput() {
    for (int key = 0; key < ImGuiKey_COUNT; ++key)
        ImGui::GetIO().KeyMap[key] = key;
}

PageInput::Queued& PageInput::push(Kind kind, const Message& message, Source source) {
    if (message.contains("x")) latest_pointer_ = {message.at("x"), message.at("y")};
    return queue_.emplace_back(
        Queued{.event = {.kind = kind,
                         .time = std::chrono::steady_clock::now(),
                         .at = latest_pointer_,
                         .button = static_cast<ui::MouseButton>(message.value("button", 0)),
                         .shift = message.value("shift", false),
                         .ctrl = message.value("ctrl", false),
                         .wheel = {message.value("right", 0.0F), message.value("up", 0.0F)},
                         .key = message.value("key", ""),
                         .repeat = message.value("repeat", false),
                         .files = message.value("files", std::vector<std::filesystem::path>())},
               .source = source,
               .text = message.value("text", ""),
               .sideways = message.value("sideways", false)});
}

bool PageInput::add(const Message& message) {
    static const std::map<std::string, std::pair<Kind, Source>> kinds{
        {"move", {Kind::PointerMove, Source::Device}},
        {"down", {Kind::ButtonDown, Source::Device}},
        {"up", {Kind::ButtonUp, Source::Device}},
        {"wheel", {Kind::Wheel, Source::Device}},
        {"key_down", {Kind::KeyDown, Source::Device}},
        {"key_up", {Kind::KeyUp, Source::Device}},
        {"text", {Kind::Text, Source::Device}},
        {"blur", {Kind::FocusLost, Source::Device}},
        {"drop", {Kind::FilesDropped, Source::Device}},
        {"finger", {Kind::PointerMove, Source::FingerLands}},
        {"drag_start", {Kind::ButtonDown, Source::DragBegins}},
        {"drag", {Kind::PointerMove, Source::DragGoesOn}},
        {"drag_end", {Kind::ButtonUp, Source::DragGoesOn}}};
    const auto found = kinds.find(message.at("kind"));
    if (found != kinds.end()) push(found->second.first, message, found->second.second);
    return found != kinds.end();
}

void PageInput::deliver(const Take& take) {
    if (pressed_key_) {
        ImGui::GetIO().KeysDown[*std::exchange(pressed_key_, std::nullopt)] = false;
        ImGui::GetIO().KeyCtrl = ImGui::GetIO().KeyShift = false;
        return;
    }
    while (!queue_.empty()) {
        const Queued queued = std::move(queue_.front());
        queue_.pop_front();
        if (deliver_one(queued, take)) return;
    }
}

bool PageInput::deliver_one(const Queued& queued, const Take& take) {
    const ui::Event& event = queued.event;
    if (queued.source == Source::DragBegins) return begin_drag(queued, take);
    if (queued.source == Source::DragGoesOn && drag_ == Drag::Scrolls) {
        to_scroll_ += std::exchange(finger_y_, event.at.y) - event.at.y;
        return event.kind == Kind::ButtonUp;
    }
    // A key can change the screen, so what follows it waits for the frame that shows the result.
    const bool waits = take(event) ? event.kind == Kind::KeyDown : pass_to_imgui(queued);
    return waits || queued.source == Source::FingerLands;
}

bool PageInput::begin_drag(const Queued& queued, const Take& take) {
    drag_ = Drag::AsMouse;
    // With Ctrl, a board takes the drag to move its view.
    ui::Event with_ctrl = queued.event;
    with_ctrl.ctrl = true;
    if (take(with_ctrl)) return false;
    if (queued.sideways) return pass_to_imgui(queued);
    drag_ = Drag::Scrolls;
    finger_y_ = queued.event.at.y;
    return false;
}

void PageInput::scroll_with_finger() {
    const float distance = std::exchange(to_scroll_, 0.0F);
    if (distance == 0) return;
    for (ImGuiWindow* window = ImGui::GetCurrentContext()->HoveredWindow; window != nullptr;
         window = window->ParentWindow)
        if (window->ScrollMax.y > 0 && (window->Flags & ImGuiWindowFlags_NoScrollWithMouse) == 0)
            return ImGui::SetScrollY(window, std::max(window->Scroll.y + distance, 0.0F));
}

bool PageInput::pass_to_imgui(const Queued& queued) {
    ImGuiIO& io = ImGui::GetIO();
    const ui::Event& event = queued.event;
    switch (event.kind) {
    case Kind::PointerMove: io.MousePos = event.at; return false;
    case Kind::ButtonDown:
    case Kind::ButtonUp: {
        const bool down = event.kind == Kind::ButtonDown;
        io.MousePos = event.at;
        io.KeyShift = event.shift;
        io.KeyCtrl = event.ctrl;
        return std::exchange(io.MouseDown[static_cast<int>(event.button)], down) != down;
    }
    case Kind::Wheel:
        io.MouseWheel += event.ctrl ? 0 : event.wheel.y;
        io.MouseWheelH += event.wheel.x;
        return false;
    case Kind::KeyDown: return press_key(event);
    case Kind::Text:
        if (!ui::editing_text()) return false;
        io.KeyCtrl = false;
        io.AddInputCharactersUTF8(queued.text.c_str());
        return true;
    default: return false;
    }
}

bool PageInput::press_key(const ui::Event& event) {
    // Enter presses the focused control, which in ImGui only Space does.
    pressed_key_ = imgui_key(event.key == "Enter" && !ui::editing_text() ? "Space" : event.key);
    // A field needs only the character, which follows.
    if (pressed_key_ >= ImGuiKey_A && !event.ctrl) pressed_key_.reset();
    if (!pressed_key_) return false;
    ImGuiIO& io = ImGui::GetIO();
    io.KeysDown[*pressed_key_] = true;
    io.KeyCtrl = event.ctrl;
    io.KeyShift = event.shift;
    return true;
}

} // namespace trowel::platform
