#include "play/coach/inquest.hpp"

#include <utility>

namespace trowel::play {

namespace {

Result<Inquest::Finding> hold_inquest(Game game, const Control& control) {
    int change = game.changes() - 1;
    while (!game.layout().is_mine(game.changed_cell(change)))
        --change;
    const Cell hit = game.changed_cell(change);
    game.undo();
    return explain_loss(situation_of(game, hit), hit, control).map([&](Loss loss) {
        return Inquest::Finding{std::move(loss), std::move(game)};
    });
}

} // namespace

void Inquest::update(const Session& session) {
    if (std::exchange(revision_, session.revision()) != session.revision()) {
        job_.cancel();
        finding_.reset();
        step_.reset();
        if (session.game().status() == Status::Lost)
            job_.start([game = session.game()](const Control& control) mutable {
                return hold_inquest(std::move(game), control);
            });
    }
    if (auto found = job_.take(); found && *found) finding_ = std::move(**found);
}

void Inquest::next_step() {
    if (!finding_ || !finding_->loss.explanation) return;
    step_ = step_ ? *step_ + 1 : 0;
    if (*step_ >= finding_->loss.explanation->steps.size()) step_.reset();
}

} // namespace trowel::play
