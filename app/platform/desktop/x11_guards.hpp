// What Trowel asks of an X server directly, where GLFW fails. Elsewhere these do nothing.
#pragma once

#include <string>

namespace trowel::platform {

/// A message in a window that needs no OpenGL. Returns once the player has clicked or closed it.
void show_plain_dialog(const std::string& text);

/// A window manager that has exited leaves its mark on the root window, and GLFW then aborts.
void forget_dead_window_manager();

/// GLFW waits for ever for a clipboard's owner that is stopped. This waits for a second.
bool clipboard_owner_answers();

} // namespace trowel::platform
