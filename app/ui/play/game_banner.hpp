// What the banner says about the game itself, before any help is added.
#pragma once

#include "ui/kit/banner.hpp"
#include "ui/shell.hpp"

namespace trowel::ui {

Banner game_banner(Shell& shell);

} // namespace trowel::ui
