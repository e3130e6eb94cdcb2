#pragma once

#include <chrono>

#include "game/recording.hpp"

namespace trowel::store {

inline Timestamp wall_clock() {
    return std::chrono::floor<Millis>(std::chrono::system_clock::now());
}

} // namespace trowel::store
