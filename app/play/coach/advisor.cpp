#include "play/coach/advisor.hpp"

#include <algorithm>
#include <utility>

namespace trowel::play {

namespace {

Result<Outlook> outlook_for(const Situation& situation, const Control& control) {
    const SolveOptions options{.control = control};
    auto odds = exact_odds(situation.position, options);
    if (!odds) return tl::unexpected(odds.error());
    Outlook outlook{.odds = std::move(*odds), .safe_start = situation.safe_start};
    if (outlook.safe_start) std::ranges::fill(outlook.odds.risk.values(), 0.0);
    if (!outlook.odds.safe.empty()) return outlook;
    return best_move(situation.position, Strength::Default, options)
        .map([&](std::optional<Choice> guess) {
            outlook.guess = guess;
            return std::move(outlook);
        });
}

} // namespace

void Advisor::update(const Subject& subject) {
    if (std::exchange(numbers_, subject.numbers) != subject.numbers) {
        drop_hint();
        failure_.reset();
        odds_asked_ = false;
    }
    // Placing the flag that a hint speaks of keeps the hint; moving a wrong one answers it.
    if (hint_ && hint_->kind == HintKind::WrongFlag && hint_revision_ != subject.revision)
        drop_hint();

    if (wants_odds_ && !std::exchange(odds_asked_, true))
        odds_job_.start([snapshot = subject.snapshot()](const Control& control) {
            return outlook_for(snapshot(), control);
        });
    if (auto outlook = odds_job_.take()) {
        ++outlooks_;
        outlook_ = *outlook ? std::optional(std::move(**outlook)) : std::nullopt;
        if (!*outlook) failure_ = outlook->error();
    }
    if (auto hint = hint_job_.take()) {
        hint_ = *hint ? std::optional(std::move(**hint)) : std::nullopt;
        if (!*hint) failure_ = hint->error();
    }
}

bool Advisor::more_hint(const Subject& subject) {
    update(subject);
    // Once a hint is used up, flags placed since may call for another.
    const bool outdated =
        hint_ && presses_ >= hint_->steps.size() && hint_revision_ != subject.revision;
    if ((hint_ || thinking()) && !outdated) {
        ++presses_;
        return false;
    }
    hint_.reset();
    presses_ = 1;
    hint_revision_ = subject.revision;
    hint_job_.start([snapshot = subject.snapshot()](const Control& control) {
        return hint_for(snapshot(), control);
    });
    return true;
}

bool Advisor::drop_hint() {
    const bool had_one = hint_ || thinking();
    hint_job_.cancel();
    hint_.reset();
    return had_one;
}

std::size_t Advisor::hint_step() const {
    return hint_ ? std::min(presses_, hint_->steps.size()) - 1 : 0;
}

void Advisor::want_odds(bool wanted) {
    wants_odds_ = wanted;
    odds_job_.cancel();
    outlook_.reset();
    odds_asked_ = false;
    ++outlooks_;
}

void Advisor::toggle_odds() {
    if (!wants_odds_ || !hint_) want_odds(!wants_odds_);
    drop_hint();
}

} // namespace trowel::play
