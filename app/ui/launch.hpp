// What the window starts with.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include <trowel/game.hpp>

#include "store/io/open.hpp"
#include "store/settings/settings.hpp"

namespace trowel::ui {

struct Launch {
    store::SettingsFile settings_file;
    store::Settings settings;
    /// Dealt from the command line's options, or else from the settings.
    Game game;
    /// The command line named a board, so no unfinished game is resumed.
    bool chosen = false;
    /// A game from a seed can have been seen before.
    Origin origin = Origin::Dealt;
    /// The file, ID or code that it named.
    std::optional<store::Opened> opened;
    std::filesystem::path history_file;
    std::vector<std::string> warnings;
    /// Where to write each frame's Probe, for the window tests.
    std::optional<std::filesystem::path> probe_file;
};

} // namespace trowel::ui
