#include "platform/desktop/key_names.hpp"

#include <cctype>
#include <cstring>

#include <GLFW/glfw3.h>

namespace trowel::platform {

namespace {

std::string bare_key_name(int key, int scancode) {
    switch (key) {
    case GLFW_KEY_SPACE: return "Space";
    case GLFW_KEY_ENTER:
    case GLFW_KEY_KP_ENTER: return "Enter";
    case GLFW_KEY_ESCAPE: return "Esc";
    case GLFW_KEY_TAB: return "Tab";
    case GLFW_KEY_BACKSPACE: return "Backspace";
    case GLFW_KEY_PAUSE: return "Break";
    case GLFW_KEY_INSERT: return "Insert";
    case GLFW_KEY_DELETE: return "Delete";
    case GLFW_KEY_HOME: return "Home";
    case GLFW_KEY_END: return "End";
    case GLFW_KEY_PAGE_UP: return "PageUp";
    case GLFW_KEY_PAGE_DOWN: return "PageDown";
    case GLFW_KEY_UP: return "Up";
    case GLFW_KEY_DOWN: return "Down";
    case GLFW_KEY_LEFT: return "Left";
    case GLFW_KEY_RIGHT: return "Right";
    default: break;
    }
    if (key >= GLFW_KEY_F1 && key <= GLFW_KEY_F25)
        return "F" + std::to_string(key - GLFW_KEY_F1 + 1);
    if (key >= GLFW_KEY_KP_0 && key <= GLFW_KEY_KP_9) return std::to_string(key - GLFW_KEY_KP_0);
    if (key == GLFW_KEY_UNKNOWN) return {};

    // A layout without Latin letters keeps the American names, so the default keys still work.
    const char* printed = glfwGetKeyName(key, scancode);
    const int letter = printed != nullptr && std::strlen(printed) == 1 ? printed[0] : key;
    if (letter <= ' ' || letter > '~') return {};
    return {static_cast<char>(std::toupper(letter))};
}

} // namespace

std::string key_name(int key, int scancode, int modifiers) {
    std::string name = bare_key_name(key, scancode);
    if (name.empty()) return name;
    if ((modifiers & GLFW_MOD_SHIFT) != 0) name.insert(0, "Shift+");
    if ((modifiers & GLFW_MOD_ALT) != 0) name.insert(0, "Alt+");
    if ((modifiers & (GLFW_MOD_CONTROL | GLFW_MOD_SUPER)) != 0) name.insert(0, "Ctrl+");
    return name;
}

} // namespace trowel::platform
