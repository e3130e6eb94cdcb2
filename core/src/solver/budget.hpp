// Work is limited in steps rather than seconds, so that every machine gives the same answer.
#pragma once

#include <cstdint>
#include <stop_token>
#include <utility>

namespace trowel::solver {

class Budget {
public:
    explicit Budget(std::int64_t steps, std::stop_token stop = {})
        : left_(steps), stop_(std::move(stop)) {}

    /// False once the steps are used up or the caller has cancelled.
    bool spend(std::int64_t steps) {
        left_ -= steps;
        return !exhausted();
    }
    [[nodiscard]] bool exhausted() const { return left_ < 0 || cancelled(); }
    [[nodiscard]] bool cancelled() const { return stop_.stop_requested(); }
    [[nodiscard]] std::int64_t left() const { return left_; }
    /// A separate budget that is cancelled together with this one.
    [[nodiscard]] Budget with(std::int64_t steps) const { return Budget(steps, stop_); }

private:
    std::int64_t left_;
    std::stop_token stop_;
};

} // namespace trowel::solver
