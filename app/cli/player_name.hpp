#pragma once

#include "cli/messages.hpp"
#include "store/io/folders.hpp"
#include "store/settings/settings.hpp"

namespace trowel::cli {

/// The name that the player has set in the window.
inline std::string player_name() {
    store::Settings settings;
    const auto warning = store::settings_file(store::config_folder()).read(settings);
    if (warning && *warning) complain({**warning});
    return settings.player;
}

} // namespace trowel::cli
