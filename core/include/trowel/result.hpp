// How work ends: with a value, with a reason, or because the caller stopped it.
#pragma once

#include <functional>
#include <stop_token>
#include <string>
#include <utility>

#include <tl/expected.hpp>

namespace trowel {

/// Why something could not be done, in a sentence that can be shown to the player as it is.
struct Error {
    std::string message;
};

template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string message) {
    return tl::unexpected(Error{std::move(message)});
}

/// Lets a caller follow and cancel long work. The library itself starts no threads.
struct Control {
    std::stop_token stop;
    /// Called on the working thread with the share done so far, from 0 to 1. May be empty.
    std::function<void(double)> progress;

    [[nodiscard]] bool stopped() const { return stop.stop_requested(); }
    void report(double done) const {
        if (progress) progress(done);
    }
};

} // namespace trowel
