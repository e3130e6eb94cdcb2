#include "model/replay/playback.hpp"

#include <algorithm>

namespace trowel::model {

Playback::Playback(Recording recording)
    : recording_(std::make_shared<const Recording>(std::move(recording))),
      checkpoints_{{0, recording_->start()}},
      timed_(recording_->start()) {
    const std::vector<Input>& inputs = recording_->inputs;
    // Work is counted in inputs and changed cells. Each checkpoint is a copy of the whole game.
    constexpr std::size_t most_checkpoints = 12;
    const std::size_t work_between = std::max<std::size_t>(
        (inputs.size() + recording_->layout.size().cells()) / most_checkpoints, 20'000);

    TimedGame trial = timed_;
    std::size_t work = 0;
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        const int changes_before = trial.game().changes();
        if (trial.apply(inputs[input])) moves_.push_back(input);
        times_.push_back(std::max(trial.time(), times_.empty() ? Millis{0} : times_.back()));
        work += 1 + std::abs(trial.game().changes() - changes_before);
        if (work < work_between || checkpoints_.size() > most_checkpoints) continue;
        checkpoints_.push_back({input + 1, trial});
        work = 0;
    }
    figures_ = figures_of(trial);
    if (trial.game().over()) times_.resize(moves_.back() + 1);
    for (Millis& time : times_)
        time = std::min(time, duration());
}

void Playback::play(Instant now) {
    if (at_end()) stop_before(0);
    ticked_ = now;
}

void Playback::advance(Instant now, double speed) {
    if (!ticked_) return;
    const auto reached = time_ + (now - *std::exchange(ticked_, now)) * speed;
    seek(std::chrono::floor<Millis>(reached));
    if (at_end())
        pause();
    else
        time_ = reached; // With its fraction, which slow motion depends on.
}

void Playback::seek(Millis time) {
    time = std::clamp(time, Millis{0}, duration());
    go_to(std::ranges::upper_bound(times_, time) - times_.begin());
    time_ = time;
}

void Playback::stop_before(std::size_t input) {
    pause();
    go_to(std::min(input, times_.size()));
    time_ = at_end() ? duration() : times_[place_];
}

void Playback::step(int direction) {
    if (direction > 0) {
        const auto next = std::ranges::upper_bound(moves_, place_);
        stop_before(next == moves_.end() ? times_.size() : *next);
    } else {
        const auto next = std::ranges::lower_bound(moves_, place_);
        stop_before(next == moves_.begin() ? 0 : next[-1]);
    }
}

void Playback::go_to(std::size_t place) {
    const Checkpoint& nearest =
        std::ranges::upper_bound(checkpoints_, place, {}, &Checkpoint::place)[-1];
    if (place < place_ || nearest.place > place_) {
        timed_ = nearest.timed;
        place_ = nearest.place;
        ++revision_;
    }
    for (; place_ < place; ++place_)
        if (timed_.apply(recording_->inputs[place_])) ++revision_;
}

} // namespace trowel::model
