#include "model/replay/replay_review.hpp"

#include <algorithm>

#include "coach/review_words.hpp"

namespace trowel::model {

ReplayReview::ReplayReview(const Playback& playback, tasks::Background& background)
    : reviewing_(background), looking_(background), pacing_(background) {
    reviewing_.start([recording = playback.recording()](const Control& control) {
        return trowel::review(*recording, control);
    });
}

bool ReplayReview::update(const Playback& playback) {
    auto reviewed = reviewing_.take();
    if (reviewed) {
        review_ = std::move(*reviewed).value_or(Review{});
        for (const JudgedMove& move : review_->moves)
            if (move.notable()) notable_.push_back(&move);
    }

    update_pace(playback);
    selected_ = nullptr;
    if (review_ && !playback.playing() && topic != ReviewTopic::Speed) {
        const auto next =
            std::ranges::lower_bound(review_->moves, playback.place(), {}, &JudgedMove::input);
        if (next != review_->moves.end() && next->input == playback.place()) selected_ = &*next;
    }
    const bool a_guess =
        selected_ != nullptr && !selected_->first &&
        (selected_->verdict == Verdict::ForcedGuess || selected_->verdict == Verdict::PoorGuess);
    const bool can_count = !playback.playing() && !playback.timed().game().over();
    look_into(playback, {playback.revision(), selected_, a_guess || (odds_wanted && can_count)});
    if (auto found = looking_.take()) insight_ = std::move(*found).value_or(Insight{});
    return reviewed.has_value();
}

void ReplayReview::update_pace(const Playback& playback) {
    lapses_here_ = {};
    if (topic != ReviewTopic::Speed) return;
    if (auto found = pacing_.take()) pace_ = std::move(*found).value_or(Pace{});
    if (!pace_ && !pacing_.busy())
        pacing_.start([recording = playback.recording()](const Control& control) {
            return pace_of(*recording, control);
        });
    if (pace_ && !playback.playing())
        lapses_here_ = std::ranges::equal_range(pace_->lapses, playback.place(), {}, &Lapse::input);
}

void ReplayReview::look_into(const Playback& playback, Request request) {
    const Request before = std::exchange(asked_, request);
    if (before == request) return;
    if (before.move != request.move) step = 0;
    insight_ = {};
    looking_.cancel();
    if (request.move == nullptr && !request.odds) return;
    looking_.start([game = playback.timed().game(), wants_odds = request.odds,
                    move = request.move != nullptr ? std::optional(*request.move)
                                                   : std::nullopt](const Control& control) {
        Insight found;
        if (move) found.steps = reasons_for(game, *move, control).value_or(std::vector<Remark>{});
        if (!wants_odds) return found;
        if (auto odds = exact_odds(game.position(), {.control = control}))
            found.odds = std::move(*odds);
        return found;
    });
}

const JudgedMove* ReplayReview::turning_point() const {
    auto found = std::ranges::find_if(notable_, &JudgedMove::fatal);
    if (found == notable_.end()) found = std::ranges::find_if(notable_, &JudgedMove::mistake);
    return found == notable_.end() ? nullptr : *found;
}

} // namespace trowel::model
