// Two states of an X server in which GLFW 3.3 aborts or hangs. Elsewhere these do nothing.
#pragma once

namespace trowel::platform {

/// A window manager that has exited leaves its mark on the root window, and GLFW then aborts.
void forget_dead_window_manager();

/// GLFW waits for ever for a clipboard's owner that is stopped. This waits for a second.
bool clipboard_owner_answers();

} // namespace trowel::platform
