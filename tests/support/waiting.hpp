#pragma once

#include <chrono>
#include <functional>
#include <thread>

namespace trowel::test {

/// Asks until another thread's work makes `done` true. Returns false if it never does.
inline bool eventually(const std::function<bool()>& done) {
    for (int tries = 0; tries < 60'000; ++tries) {
        if (done()) return true;
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    }
    return false;
}

} // namespace trowel::test
