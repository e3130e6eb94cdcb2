// The game's clock. It is told the time, so that tests need not wait.
#pragma once

#include <algorithm>
#include <chrono>
#include <optional>

#include "game/input.hpp"

namespace trowel {

using Instant = std::chrono::steady_clock::time_point;

class Clock {
public:
    explicit Clock(Millis elapsed = {}) : banked_(elapsed) {}

    void run(bool running, Instant now) {
        if (running == since_.has_value()) return;
        banked_ = total(now);
        since_ = running ? std::optional(now) : std::nullopt;
    }

    [[nodiscard]] Millis elapsed(Instant now) const {
        return std::chrono::floor<Millis>(total(now));
    }

private:
    // An event that waited in the queue can be older than the moment when the clock started.
    [[nodiscard]] Instant::duration total(Instant now) const {
        return since_ ? banked_ + (std::max(now, *since_) - *since_) : banked_;
    }

    Instant::duration banked_;
    std::optional<Instant> since_;
};

} // namespace trowel
