// What differs under Wayland. The GLFW that runs can be another than the one that was built
// against, so these ask at run time.
#pragma once

namespace trowel::platform {

/// Only after glfwInit.
bool on_wayland();
/// Names the next window to the compositor, which finds its icon by that. GLFW 3.3 cannot.
void hint_wayland_app_id(const char* id);

} // namespace trowel::platform
