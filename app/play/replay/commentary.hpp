// The review of a replay, and the proof or the odds for the place where it stands.
#pragma once

#include <optional>
#include <vector>

#include <trowel/solver.hpp>

#include "coach/remark.hpp"
#include "coach/review.hpp"
#include "play/job.hpp"
#include "play/replay/playback.hpp"

namespace trowel::play {

class Commentary {
public:
    Commentary(const Playback& playback, const Wake& wake);

    /// Call once a frame. Returns true when the review has just arrived.
    bool update(const Playback& playback);

    /// Null while it is being worked out.
    [[nodiscard]] const Review* review() const { return review_ ? &*review_ : nullptr; }
    [[nodiscard]] double progress() const { return reviewing_.progress(); }
    [[nodiscard]] const std::vector<const JudgedMove*>& notable() const { return notable_; }
    /// The next notable move after the place, or the last one before it.
    [[nodiscard]] const JudgedMove* notable_from(std::size_t place, int direction) const;
    /// The move that lost, or else the first mistake.
    [[nodiscard]] const JudgedMove* turning_point() const;

    /// The move that a paused replay is about to make.
    [[nodiscard]] const JudgedMove* selected() const { return selected_; }
    /// Its reasons, once they are ready.
    [[nodiscard]] const std::vector<Remark>& steps() const { return insight_.steps; }
    /// Null unless they are ready and either asked for or the point of the selected move.
    [[nodiscard]] const Odds* odds() const { return insight_.odds ? &*insight_.odds : nullptr; }

    /// Which of the steps is shown.
    std::size_t step = 0;
    /// Show the odds whenever the replay is paused.
    bool odds_wanted = false;

private:
    struct Insight {
        std::vector<Remark> steps;
        std::optional<Odds> odds;
    };
    struct Question {
        std::uint64_t revision = 0;
        const JudgedMove* move = nullptr;
        bool odds = false;

        friend bool operator==(const Question&, const Question&) = default;
    };

    void look_into(const Playback& playback, Question question);

    std::optional<Review> review_;
    std::vector<const JudgedMove*> notable_;
    const JudgedMove* selected_ = nullptr;
    Question asked_;
    Insight insight_;
    Job<Result<Review>> reviewing_;
    Job<Insight> looking_;
};

} // namespace trowel::play
