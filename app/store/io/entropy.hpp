#pragma once

#include <random>

#include <trowel/board.hpp>

namespace trowel::store {

/// A seed from the system. It has 32 bits, which keeps share codes short.
inline Seed fresh_seed() {
    return Seed{std::random_device{}()};
}

} // namespace trowel::store
