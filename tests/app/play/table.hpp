// A session with a clock that the test turns by hand.
#pragma once

#include "board/random.hpp"
#include "play/session.hpp"
#include "support/boards.hpp"
#include "support/waiting.hpp"

namespace trowel::test {

struct Table {
    play::Session session;
    play::Instant now;

    explicit Table(Game game)
        : session(std::move(game), [seed = Seed{50}]() mutable { return seed = advance(seed); },
                  {}) {}

    void wait(int milliseconds) { now += Millis{milliseconds}; }
    void click(Cell cell) {
        session.input(InputKind::LeftDown, centre_of(cell), now);
        session.input(InputKind::LeftUp, centre_of(cell), now);
    }
    void flag(Cell cell) { session.input(InputKind::Mark, centre_of(cell), now); }

    [[nodiscard]] std::string board() const { return picture_of(session.game()); }
    [[nodiscard]] Millis time() const { return session.round().time(now); }
    [[nodiscard]] bool assisted() const { return session.round().recording().assisted; }

    /// Runs frames until background work brings `done` about. Returns false if it never does.
    bool frames_until(const std::function<bool()>& done) {
        return eventually([&] {
            session.update(now);
            return done();
        });
    }
};

/// The smallest board of Bombs, with two bombs.
inline Game small_game() {
    return game_of(Mode::Bombs, {"*....", ".....", ".....", ".....", "....*"});
}

} // namespace trowel::test
