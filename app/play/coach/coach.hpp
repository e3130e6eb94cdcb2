// All the help that the game in the window can get, kept in step with it.
#pragma once

#include "play/coach/advisor.hpp"
#include "play/coach/autopilot.hpp"
#include "play/coach/inquest.hpp"

namespace trowel::play {

class Coach {
public:
    explicit Coach(const Wake& wake) : advisor(wake), autopilot(wake), inquest(wake) {}

    Advisor advisor;
    Autopilot autopilot;
    Inquest inquest;

    /// Call it once a frame. Returns how long until it next has something to do by itself.
    std::optional<Millis> update(Session& session, Instant now);
    /// A hint near `focus`, or more of it; after a loss, the next step of the reasoning.
    void ask(Session& session, Cell focus);

private:
    Subject subject_of(const Session& session, Cell focus);

    RoundId round_{};
    int safe_cells_left_ = 0;
    std::uint64_t numbers_ = 0;
};

} // namespace trowel::play
