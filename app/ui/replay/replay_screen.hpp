// The replay player, with the review of every move.
#pragma once

#include <functional>

#include "ui/shell/shell.hpp"

namespace trowel::ui {

enum class ReplayStart : std::uint8_t {
    Playing,
    /// Paused at the move that lost, or else at the first mistake, if there is one.
    AtTurningPoint,
};

/// `load` runs on another thread, so it must own all that it uses.
void open_replay(Shell& shell, std::function<Result<Recording>()> load,
                 ReplayStart start = ReplayStart::Playing);
void open_replay(Shell& shell, Recording game, ReplayStart start = ReplayStart::Playing);

} // namespace trowel::ui
