// What a key means in the player's keyboard layout. GLFW reports only where it is.
#pragma once

#include <string>

namespace trowel::platform {

/// The GLFW key that does on an American keyboard what this one does here: GLFW_KEY_A for the A of
/// a French keyboard, GLFW_KEY_ESCAPE for a Caps Lock that is mapped to Esc. A symbol for which
/// GLFW has no key comes back as its ASCII code.
int key_in_layout(int key, int scancode);

/// A GLFW key press as model::Keymap names it, such as "Ctrl+Z". It follows the keyboard's layout.
/// Empty for a key without a name.
std::string key_name(int key, int scancode, int modifiers);

} // namespace trowel::platform
