// The review of a replay, and the proof or the odds for the place where it stands.
#pragma once

#include <optional>
#include <vector>

#include <trowel/solver.hpp>

#include "coach/pace.hpp"
#include "coach/remark.hpp"
#include "coach/review.hpp"
#include "model/replay/playback.hpp"
#include "tasks/job.hpp"

namespace trowel::model {

/// What the review, and so the time line, is about.
enum class ReviewTopic : std::uint8_t { Logic, Speed, Figures };

class ReplayReview {
public:
    ReplayReview(const Playback& playback, tasks::Background& background);

    /// Call once a frame. Returns true when the review has just arrived.
    bool update(const Playback& playback);

    /// Null while it is being worked out.
    [[nodiscard]] const Review* review() const { return review_ ? &*review_ : nullptr; }
    [[nodiscard]] double progress() const { return reviewing_.progress(); }
    [[nodiscard]] const std::vector<const JudgedMove*>& notable() const { return notable_; }
    /// Null until the topic has been Speed for a moment.
    [[nodiscard]] const Pace* pace() const { return pace_ ? &*pace_ : nullptr; }
    /// Those of the click that a paused replay is about to make, if the topic is Speed.
    [[nodiscard]] std::span<const Lapse> lapses_here() const { return lapses_here_; }
    /// The move that lost, or else the first mistake.
    [[nodiscard]] const JudgedMove* turning_point() const;

    /// The move that a paused replay is about to make.
    [[nodiscard]] const JudgedMove* selected() const { return selected_; }
    /// Its reasons, once they are ready.
    [[nodiscard]] const std::vector<Remark>& steps() const { return insight_.steps; }
    /// Null unless they are ready and either asked for or the point of the selected move.
    [[nodiscard]] const Odds* odds() const { return insight_.odds ? &*insight_.odds : nullptr; }

    void next_step() { step += step + 1 < steps().size() ? 1 : 0; }
    void previous_step() { step -= step > 0 ? 1 : 0; }

    ReviewTopic topic = ReviewTopic::Logic;
    /// Marks only the lapses of this kind.
    std::optional<LapseKind> lapse_kind;
    /// Which of the steps is shown.
    std::size_t step = 0;
    /// Show the odds whenever the replay is paused.
    bool odds_wanted = false;

private:
    struct Insight {
        std::vector<Remark> steps;
        std::optional<Odds> odds;
    };
    struct Request {
        std::uint64_t revision = 0;
        const JudgedMove* move = nullptr;
        bool odds = false;

        friend bool operator==(const Request&, const Request&) = default;
    };

    void update_pace(const Playback& playback);
    void look_into(const Playback& playback, Request request);

    std::optional<Review> review_;
    std::vector<const JudgedMove*> notable_;
    const JudgedMove* selected_ = nullptr;
    Request asked_;
    Insight insight_;
    tasks::Job<Review> reviewing_;
    tasks::Job<Insight> looking_;
    std::optional<Pace> pace_;
    std::span<const Lapse> lapses_here_;
    tasks::Job<Pace> pacing_;
};

} // namespace trowel::model
