// After a loss: whether it was the player or luck, and the reasoning step by step.
#pragma once

#include "coach/loss.hpp"
#include "play/session.hpp"

namespace trowel::play {

class Inquest {
public:
    struct Finding {
        Loss loss;
        /// The game just before the losing move.
        Game before;
    };

    explicit Inquest(Wake wake) : job_(std::move(wake)) {}

    void update(const Session& session);
    /// Empty unless the game is lost and the solver has answered.
    [[nodiscard]] const std::optional<Finding>& finding() const { return finding_; }

    /// The step of the reasoning on show, if any.
    [[nodiscard]] std::optional<std::size_t> step() const { return step_; }
    /// Past the last step it returns to the finished board.
    void next_step();
    void stop_explaining() { step_.reset(); }

private:
    Job<Result<Finding>> job_;
    std::optional<Finding> finding_;
    std::optional<std::size_t> step_;
    std::uint64_t revision_ = 0;
};

} // namespace trowel::play
