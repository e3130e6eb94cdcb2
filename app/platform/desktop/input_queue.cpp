#include "platform/desktop/input_queue.hpp"

#include <algorithm>

#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>

#include "platform/desktop/key_names.hpp"

namespace trowel::platform {

using Kind = ui::Event::Kind;

namespace {

int modifier_of(int key) {
    if (key == GLFW_KEY_LEFT_SHIFT || key == GLFW_KEY_RIGHT_SHIFT) return GLFW_MOD_SHIFT;
    if (key == GLFW_KEY_LEFT_CONTROL || key == GLFW_KEY_RIGHT_CONTROL) return GLFW_MOD_CONTROL;
    if (key == GLFW_KEY_LEFT_ALT || key == GLFW_KEY_RIGHT_ALT) return GLFW_MOD_ALT;
    if (key == GLFW_KEY_LEFT_SUPER || key == GLFW_KEY_RIGHT_SUPER) return GLFW_MOD_SUPER;
    return 0;
}

bool types_a_character(int key, int modifiers) {
    return key >= GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2 && (modifiers & ~GLFW_MOD_SHIFT) == 0;
}

} // namespace

InputQueue::InputQueue(GLFWwindow* window) : window_(window) {
    ImGui_ImplGlfw_InitForOpenGL(window, false);
#if TROWEL_IMGUI_INPUT_EVENTS
    ImGui::GetIO().ConfigInputTrickleEventQueue = false;
    // While it believes that the pointer is inside, the back end does not poll for it.
    ImGui_ImplGlfw_CursorEnterCallback(window, GLFW_TRUE);
#endif
    glfwSetWindowUserPointer(window, this);
    double x = 0;
    double y = 0;
    glfwGetCursorPos(window, &x, &y);
    latest_pointer_ = {static_cast<float>(x), static_cast<float>(y)};
    listen_to_mouse();
    listen_to_keys();
    listen_to_window();
}

InputQueue::~InputQueue() {
    ImGui_ImplGlfw_Shutdown();
}

InputQueue& InputQueue::of(GLFWwindow* window) {
    return *static_cast<InputQueue*>(glfwGetWindowUserPointer(window));
}

InputQueue::Queued& InputQueue::push(Kind kind, int modifiers) {
    return queue_.emplace_back(Queued{.event = {.kind = kind,
                                                .time = std::chrono::steady_clock::now(),
                                                .at = latest_pointer_,
                                                .shift = (modifiers & GLFW_MOD_SHIFT) != 0,
                                                .ctrl = (modifiers & GLFW_MOD_CONTROL) != 0},
                                      .modifiers = modifiers});
}

void InputQueue::listen_to_mouse() {
    glfwSetCursorPosCallback(window_, [](GLFWwindow* window, double x, double y) {
        InputQueue& input = of(window);
        input.latest_pointer_ =
            ImVec2{static_cast<float>(x), static_cast<float>(y)} * input.pixels_per_unit_;
        input.push(Kind::PointerMove);
    });
    glfwSetCursorEnterCallback(window_, [](GLFWwindow* window, int entered) {
        if (entered == GLFW_TRUE) return;
        of(window).push(Kind::PointerMove).event.at = {-1, -1};
    });
    glfwSetMouseButtonCallback(
        window_, [](GLFWwindow* window, int button, int action, int modifiers) {
            if (button > GLFW_MOUSE_BUTTON_MIDDLE) return;
            of(window)
                .push(action == GLFW_PRESS ? Kind::ButtonDown : Kind::ButtonUp, modifiers)
                .event.button = static_cast<ui::MouseButton>(button);
        });
    glfwSetScrollCallback(window_, [](GLFWwindow* window, double x, double y) {
        int modifiers = 0;
        for (const auto& [scancode, key] : of(window).held_)
            modifiers |= modifier_of(key) & (GLFW_MOD_SHIFT | GLFW_MOD_CONTROL);
        of(window).push(Kind::Wheel, modifiers).event.wheel = {static_cast<float>(x),
                                                               static_cast<float>(y)};
    });
}

void InputQueue::listen_to_keys() {
    glfwSetKeyCallback(
        window_, [](GLFWwindow* window, int place, int scancode, int action, int modifiers) {
            InputQueue& input = of(window);
            const bool up = action == GLFW_RELEASE;
            // The layout can change while a key is down, and its release must still match.
            const int key =
                input.held_.try_emplace(scancode, key_in_layout(place, scancode)).first->second;
            if (up) input.held_.erase(scancode);
            // X11 reports the modifiers as they were before the key.
            modifiers = up ? modifiers & ~modifier_of(key) : modifiers | modifier_of(key);
            Queued& queued = input.push(up ? Kind::KeyUp : Kind::KeyDown, modifiers);
            queued.code = key;
            queued.place = place;
            queued.scancode = scancode;
            queued.event.key = key_name(place, scancode, modifiers);
            queued.event.repeat = action == GLFW_REPEAT;
        });
    glfwSetCharCallback(window_, [](GLFWwindow* window, unsigned character) {
        of(window).push(Kind::Text).code = static_cast<int>(character);
    });
}

void InputQueue::listen_to_window() {
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* window, int focused) {
        InputQueue& input = of(window);
        if (focused == GLFW_FALSE) input.push(Kind::FocusLost);
        // GLFW released the keys when the focus left, all but those that it has no name for.
        if (focused == GLFW_TRUE) input.held_.clear();
        input.focus_gained_ = focused == GLFW_TRUE;
        if (input.focus_gained_) input.damaged_ = true;
        // X11 can take the focus and give it straight back, which is no reason to pause.
        if (focused == GLFW_TRUE && !input.queue_.empty() &&
            input.queue_.back().event.kind == Kind::FocusLost)
            input.queue_.pop_back();
    });
    glfwSetDropCallback(window_, [](GLFWwindow* window, int count, const char** paths) {
        of(window).push(Kind::FilesDropped).event.files.assign(paths, paths + count);
    });
    glfwSetWindowCloseCallback(window_,
                               [](GLFWwindow* window) { of(window).push(Kind::CloseRequested); });
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* window) { of(window).damaged_ = true; });
    glfwSetFramebufferSizeCallback(
        window_, [](GLFWwindow* window, int, int) { of(window).damaged_ = true; });
    glfwSetWindowContentScaleCallback(
        window_, [](GLFWwindow* window, float, float) { of(window).damaged_ = true; });
}

void InputQueue::deliver(const std::function<bool(const ui::Event&)>& take) {
    while (!queue_.empty()) {
        const Queued queued = std::move(queue_.front());
        queue_.pop_front();
        const bool taken = take(queued.event);
        // A key can deal a board of another size or change the screen, so what follows it waits
        // for the frame that shows the result.
        if (taken ? queued.event.kind == Kind::KeyDown : pass_to_imgui(queued)) return;
    }
}

bool InputQueue::pass_to_imgui(const Queued& queued) {
    const ui::Event& event = queued.event;
    switch (event.kind) {
    case Kind::PointerMove: pointer_ = event.at; return false;
    case Kind::ButtonDown:
    case Kind::ButtonUp: {
        const bool down = event.kind == Kind::ButtonDown;
        pointer_ = event.at;
        modifiers_ = queued.modifiers;
        return std::exchange(buttons_[static_cast<std::size_t>(event.button)], down) != down;
    }
    case Kind::Wheel:
        ImGui_ImplGlfw_ScrollCallback(window_, event.wheel.x, event.wheel.y);
        return false;
    case Kind::KeyDown:
    case Kind::KeyUp: {
        const bool down = event.kind == Kind::KeyDown;
        modifiers_ = queued.modifiers;
        // A field needs only the character, and the press and the release would cost a frame each.
        // After Tab, though, the next field needs a frame before it takes characters.
        if (down && ui::editing_text() && types_a_character(queued.code, modifiers_) &&
            !keys_.contains(GLFW_KEY_TAB))
            return false;
        // To ImGui, Alt leads to its menus, but it mostly begins a window manager's shortcut.
        if (modifier_of(queued.code) == GLFW_MOD_ALT) return false;
        // Enter presses the focused control, which in ImGui 1.86 only Space does.
        const bool as_space =
            event.key == "Enter" && (down ? !ui::editing_text() : !keys_.contains(queued.code));
        const int key = as_space ? GLFW_KEY_SPACE : queued.code;
        if (event.repeat || (down ? !keys_.insert(key).second : keys_.erase(key) == 0))
            return false;
        // From 1.87 the back end looks letters up in the layout itself, and once is enough.
        const bool by_place =
            TROWEL_IMGUI_INPUT_EVENTS && key > GLFW_KEY_SPACE && key <= GLFW_KEY_WORLD_2;
        ImGui_ImplGlfw_KeyCallback(window_, by_place ? queued.place : key, queued.scancode,
                                   down ? GLFW_PRESS : GLFW_RELEASE, queued.modifiers);
        return true;
    }
    case Kind::Text:
        if (!ui::editing_text()) return false;
        ImGui_ImplGlfw_CharCallback(window_, static_cast<unsigned>(queued.code));
        return true;
    case Kind::FocusLost:
    case Kind::FilesDropped:
    case Kind::CloseRequested: break;
    }
    return false;
}

void InputQueue::begin_frame() {
    ImGui_ImplGlfw_NewFrame();
    ImGuiIO& io = ImGui::GetIO();
    if (io.DisplaySize.x > 0) pixels_per_unit_ = io.DisplayFramebufferScale.x;
    io.DisplaySize = ui::snapped(io.DisplaySize * io.DisplayFramebufferScale);
    io.DisplayFramebufferScale = {1, 1};

    // The back end reads the devices as they are now; ImGui must see them as they were at the
    // event.
    const auto held = [&](int modifier) { return (modifiers_ & modifier) != 0; };
    // Alt counts only with Ctrl, which is how Windows reports AltGr.
    const bool alt_gr = held(GLFW_MOD_ALT) && held(GLFW_MOD_CONTROL);
#if TROWEL_IMGUI_INPUT_EVENTS
    io.AddMousePosEvent(pointer_.x, pointer_.y);
    for (int button = 0; button < std::ssize(buttons_); ++button)
        io.AddMouseButtonEvent(button, buttons_[button]);
    io.AddKeyEvent(ImGuiMod_Ctrl, held(GLFW_MOD_CONTROL));
    io.AddKeyEvent(ImGuiMod_Shift, held(GLFW_MOD_SHIFT));
    io.AddKeyEvent(ImGuiMod_Alt, alt_gr);
    io.AddKeyEvent(ImGuiMod_Super, held(GLFW_MOD_SUPER));
#else
    io.MousePos = pointer_;
    std::ranges::copy(buttons_, io.MouseDown);
    io.KeyCtrl = held(GLFW_MOD_CONTROL);
    io.KeyShift = held(GLFW_MOD_SHIFT);
    io.KeyAlt = alt_gr;
    io.KeySuper = held(GLFW_MOD_SUPER);
#endif
}

} // namespace trowel::platform
