// A recorded game that can be played, stepped and scrubbed. It is told the time.
#pragma once

#include <memory>
#include <vector>

#include "game/clock.hpp"
#include "game/figures.hpp"
#include "store/history/past_game.hpp"

namespace trowel::model {

/// Its time runs from the first opening to the end of the game. A place is a count of inputs.
class Playback {
public:
    /// Replays the whole game once, so make it off the drawing thread.
    explicit Playback(Recording recording);

    [[nodiscard]] const std::shared_ptr<const Recording>& recording() const { return recording_; }
    [[nodiscard]] const Figures& figures() const { return figures_; }
    [[nodiscard]] const store::Category& category() const { return category_; }
    [[nodiscard]] const TimedGame& timed() const { return timed_; }
    [[nodiscard]] Millis time() const { return std::chrono::floor<Millis>(time_); }
    [[nodiscard]] Millis duration() const { return figures_.time; }
    /// The inputs applied so far, which is also the index of the next one.
    [[nodiscard]] std::size_t place() const { return place_; }
    [[nodiscard]] bool at_end() const { return place_ == times_.size(); }
    [[nodiscard]] Millis time_of(std::size_t input) const { return times_[input]; }
    /// Changes whenever the board does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    [[nodiscard]] bool playing() const { return ticked_.has_value(); }

    /// From the end, it starts again.
    void play(Instant now);
    void pause() { ticked_.reset(); }
    void advance(Instant now, double speed);

    void seek(Millis time);
    /// Pauses just before that input.
    void stop_before(std::size_t input);
    /// Pauses before the next, or the previous, input that changes the board.
    void step(int direction);

private:
    struct Checkpoint {
        std::size_t place;
        TimedGame timed;
    };

    void go_to(std::size_t place);

    std::shared_ptr<const Recording> recording_;
    Figures figures_;
    store::Category category_ = store::Category::of(*recording_);
    /// Of each input up to the end of the game. Unlike the log's own, these never go back.
    std::vector<Millis> times_;
    std::vector<std::size_t> moves_;
    /// A few, so that a seek in a long game replays only a short stretch.
    std::vector<Checkpoint> checkpoints_;
    TimedGame timed_;
    std::size_t place_ = 0;
    std::chrono::duration<double, std::milli> time_{};
    std::optional<Instant> ticked_;
    std::uint64_t revision_ = 1;
};

} // namespace trowel::model
