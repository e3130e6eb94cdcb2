#pragma once

#include <string>

namespace trowel::platform {

/// A GLFW key press as model::Keymap names it, such as "Ctrl+Z". Letters follow the keyboard's
/// layout. Empty for a key without a name.
std::string key_name(int key, int scancode, int modifiers);

} // namespace trowel::platform
