// What the window starts with.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <trowel/game.hpp>

#include "store/settings.hpp"

namespace trowel::ui {

struct Launch {
    store::SettingsFile settings_file;
    store::Settings settings;
    /// Dealt from the command line's options, or else from the settings.
    Game game;
    /// The command line said what to play.
    bool chosen = false;
    std::vector<std::string> warnings;
    /// Where to write each frame's Probe, for the window tests.
    std::optional<std::filesystem::path> probe_file;
};

} // namespace trowel::ui
