// The window and its loop. Every GLFW and OpenGL call is in this folder.
#pragma once

#include <trowel/result.hpp>

#include "ui/launch.hpp"

namespace trowel::platform {

/// Runs until the player quits. Fails, in one line, without a display or OpenGL 3.3.
Result<void> run_window(ui::Launch launch);

} // namespace trowel::platform
