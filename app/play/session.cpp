#include "play/session.hpp"

#include <utility>

namespace trowel::play {

namespace {

/// A game that has the rules and the layout of `last`, to restart from without copying its moves.
Result<Game> deal_unlike(const Game& last, const Rules& rules, Seed seed) {
    if (rules.size != last.size() || (rules.mines && rules.mines != last.layout().mines()))
        return Game::deal(rules, seed);
    Game next(rules, last.layout());
    return next.restart(seed).map([&] { return std::move(next); });
}

} // namespace

Session::Session(Game first, SeedSource seeds, Wake wake, Origin origin)
    : seeds_(std::move(seeds)),
      current_{RoundId{1}, Round(std::move(first), input_options_, origin)},
      search_(std::move(wake)) {}

Result<void> Session::deal(const Rules& rules, Instant now) {
    return deal_unlike(game(), rules, seeds_()).map([&](Game next) {
        start(std::move(next), Origin::Dealt, now);
    });
}

Result<void> Session::restart(Instant now) {
    return deal(Rules(game().rules()), now);
}

void Session::start(Game game, Origin origin, Instant now) {
    replace(Round(std::move(game), input_options_, origin), now);
}

void Session::resume(Recording recording, Instant now) {
    replace(Round(std::move(recording)), now);
}

void Session::replace(Round next, Instant now) {
    cancel_search();
    if (next.game().rules().mode != game().rules().mode) shows_mines_ = false;
    if (under_way()) {
        current_.round.set_paused(true, now);
        replaced_ = std::move(current_);
    } else if (game().over()) {
        replaced_.reset();
    }
    current_ = {RoundId{++rounds_}, std::move(next)};
    refresh(now);
}

void Session::refresh(Instant now) {
    current_.round.set_input_options(input_options_, now);
    if (shows_mines_) mark_assisted();
    ++revision_;
}

void Session::input(InputKind kind, Point at, Instant now) {
    if (const auto start = cell_to_search_from(kind, at)) begin_search(*start, now);
    if (search_.busy()) {
        if (kind != InputKind::Move) waiting_.push_back({kind, at});
    } else if (current_.round.input(kind, at, now)) {
        ++revision_;
    }
}

void Session::undo(Instant now) {
    cancel_search();
    if (undo_brings_back()) {
        // They were shown for the game that goes, and must not spoil the one that returns.
        shows_mines_ = shows_mines_ && replaced_->round.recording().assisted;
        current_ = std::move(*std::exchange(replaced_, std::nullopt));
        current_.round.set_paused(false, now);
    } else {
        current_.round.set_paused(false, now);
        current_.round.input(InputKind::Undo, round().timed().pointer(), now);
    }
    refresh(now);
}

void Session::set_paused(bool paused, Instant now) {
    current_.round.set_paused(paused, now);
}

void Session::set_input_options(InputOptions input_options, Instant now) {
    input_options_ = input_options;
    current_.round.set_input_options(input_options_, now);
}

void Session::show_mines(bool show) {
    shows_mines_ = show;
    if (show) mark_assisted();
    ++revision_;
}

void Session::mark_assisted() {
    if (!game().over()) current_.round.mark_assisted();
}

void Session::count_hint() {
    mark_assisted();
    current_.round.count_hint();
}

std::optional<Cell> Session::cell_to_search_from(InputKind kind, Point at) const {
    if (search_.busy() || game().settled() || !game().rules().no_guess) return std::nullopt;
    const auto [action, cell] = round().timed().foresee({{}, kind, at});
    if (action != Action::Open || !game().size().contains(cell) ||
        game().state(cell) == CellState::Flagged)
        return std::nullopt;
    return cell;
}

void Session::begin_search(Cell start, Instant now) {
    search_failure_.reset();
    search_start_ = start;
    search_began_ = now;
    search_.start([snapshot = game(), start](const Control& control) mutable {
        return snapshot.settle(start, control).map([&] { return std::move(snapshot); });
    });
}

std::optional<Instant> Session::searching_since() const {
    return search_.busy() ? std::optional(search_began_) : std::nullopt;
}

void Session::cancel_search() {
    if (!waiting_.empty()) current_.round.input(InputKind::LetGo, {}, search_began_);
    search_.cancel();
    waiting_.clear();
    search_failure_.reset();
}

void Session::update(Instant now) {
    auto found = search_.take();
    if (!found) return;
    if (!*found) {
        cancel_search();
        search_failure_ = found->error();
        return;
    }
    current_.round.adopt(std::move(**found));
    for (const auto [kind, at] : std::exchange(waiting_, {}))
        input(kind, at, now);
}

Result<void> Session::play_ordinary_board(Instant now) {
    Rules ordinary = game().rules();
    ordinary.no_guess = false;
    ordinary.needs.reset();
    if (ordinary.first_click == FirstClick::Any) ordinary.first_click = FirstClick::Safe;
    return deal(ordinary, now).map([&] { input(InputKind::Open, centre_of(search_start_), now); });
}

} // namespace trowel::play
