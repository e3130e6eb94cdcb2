#include "play/coach/coach.hpp"

#include <utility>

namespace trowel::play {

Subject Coach::subject_of(const Session& session, Cell focus) {
    const Game& game = session.game();
    const int left = game.over() ? 0 : game.safe_cells_left();
    if (std::exchange(safe_cells_left_, left) != left) ++numbers_;
    return {numbers_, session.revision(), [&game, focus] {
                return Subject::Snapshot([game, focus] { return situation_of(game, focus); });
            }};
}

std::optional<Millis> Coach::update(Session& session, Instant now) {
    if (std::exchange(round_, session.id()) != session.id()) {
        autopilot.disengage();
        // Left on, the odds would mark the new game as assisted before its first click.
        advisor.want_odds(false);
        ++numbers_;
    }
    const auto next_move = autopilot.update(session, now);
    advisor.update(subject_of(session, {}));
    inquest.update(session);
    if (advisor.wants_odds()) session.mark_assisted();
    return next_move;
}

void Coach::ask(Session& session, Cell focus) {
    if (session.game().over()) {
        inquest.next_step();
    } else if (!session.round().paused()) {
        autopilot.disengage();
        if (advisor.more_hint(subject_of(session, focus))) session.count_hint();
    }
}

} // namespace trowel::play
