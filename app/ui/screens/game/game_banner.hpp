// What the banner says about the game itself, before any help is added.
#pragma once

#include "model/services.hpp"
#include "ui/widgets/banner.hpp"

namespace trowel::ui {

Banner game_banner(Platform& platform, model::Services& services,
                   const std::function<void(model::Command)>& perform);

} // namespace trowel::ui
