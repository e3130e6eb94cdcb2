// Random numbers that are the same everywhere. The standard distributions and std::shuffle differ
// between libraries, so nothing that deals a board may use them.
#pragma once

#include <cstdint>
#include <utility>

#include <trowel/board.hpp>

namespace trowel {

/// The SplitMix64 generator: one word of state, so a fresh one for each board costs nothing.
class Random {
public:
    explicit constexpr Random(Seed seed) : state_(static_cast<std::uint64_t>(seed)) {}

    constexpr std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
        bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
        bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
        return bits ^ (bits >> 31);
    }

    /// Exactly uniform from 0 to bound - 1, by Lemire's multiply and reject.
    constexpr int below(int bound) {
        const auto range = static_cast<std::uint32_t>(bound);
        for (;;) {
            const std::uint64_t scaled = (next() >> 32) * range;
            const auto remainder = static_cast<std::uint32_t>(scaled);
            if (remainder >= range || remainder >= (0U - range) % range)
                return static_cast<int>(scaled >> 32);
        }
    }

    /// Uniform from low to high, both included.
    constexpr int between(int low, int high) { return low + below(high - low + 1); }

    template <class Items>
    constexpr void shuffle(Items& items) {
        for (int left = static_cast<int>(items.size()); left > 1; --left)
            std::swap(items[left - 1], items[below(left)]);
    }

private:
    std::uint64_t state_;
};

/// The seed `steps` after this one. Board n of a series uses advance(seed, n).
constexpr Seed advance(Seed seed, std::uint64_t steps = 1) {
    return Seed{static_cast<std::uint64_t>(seed) + steps};
}

} // namespace trowel
