// What X11 knows of the keyboard's layout and GLFW does not pass on. Elsewhere these return
// nothing.
#pragma once

#include <optional>

namespace trowel::platform {

/// The GLFW key for Esc, Backspace, Ctrl or the like, if the layout puts one at this place.
std::optional<int> x11_special_key(int scancode);

/// The digit, as a GLFW key, that this key types with Shift.
std::optional<int> x11_shifted_digit(int scancode);

} // namespace trowel::platform
