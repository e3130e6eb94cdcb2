// How work ends: with a value, with a reason, or because the caller stopped it.
#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <string>
#include <utility>

#include <tl/expected.hpp>

namespace trowel {

/// Why something could not be done.
struct Error {
    /// Later releases may add causes.
    enum class Cause : std::uint8_t {
        Other,       ///< Such as rules past their limits.
        Impossible,  ///< No layout fits the position.
        OutOfBudget, ///< The search gave up. An answer may or may not exist.
        Cancelled,
        NewerVersion, ///< A later release of Trowel made the file or code. It is not damaged.
    };

    /// A sentence that can be shown to the player as it is. Its wording may change.
    std::string message;
    Cause cause = Cause::Other;
};

template <class T>
using Result = tl::expected<T, Error>;

inline tl::unexpected<Error> fail(std::string message, Error::Cause cause = Error::Cause::Other) {
    return tl::unexpected(Error{std::move(message), cause});
}

/// Lets a caller follow and cancel long work. The library itself starts no threads.
struct Control {
    std::stop_token stop;
    /// Called on the working thread with the share done so far, from 0 to 1. May be empty. Work
    /// that cannot tell its progress, such as the solver's, never calls it.
    std::function<void(double)> progress;

    [[nodiscard]] bool stopped() const { return stop.stop_requested(); }
    void report(double done) const {
        if (progress) progress(done);
    }
};

} // namespace trowel
