// Other programs know only a mouse. This retells any game in their terms, with the same figures.
#pragma once

#include <vector>

#include "game/recording.hpp"

namespace trowel::formats {

enum class Dialect : std::uint8_t {
    Evf,   ///< No Shift, no question marks, and no middle button off the board.
    Rawvf, ///< All of those.
};

struct MouseLog {
    InputOptions input_options;
    /// The first opening is at time 0, time never goes back, and nothing follows the end.
    std::vector<Input> inputs;
    bool flagged_a_mine = false;
};

/// Refuses a game in which a move was taken back, or was made by the flag aid.
MouseLog mouse_log(const Recording& game, Dialect dialect);

} // namespace trowel::formats
