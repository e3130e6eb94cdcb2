#include "cli/play/kept_game.hpp"

#include "codes/daily.hpp"

namespace trowel::cli {

KeptGame::KeptGame(store::GameWriter& writer, NewGame fresh, std::string player)
    : writer_(&writer), state_(std::move(fresh.game), fresh.origin) {
    state_.recording.code = std::move(fresh.code);
    state_.recording.player = std::move(player);
    state_.recording.first_click = fresh.first_click;
    if (fresh.first_click) play(InputKind::Open, *fresh.first_click);
}

KeptGame::KeptGame(store::GameWriter& writer, Recording unfinished)
    : writer_(&writer), state_(std::move(unfinished)) {
    // The time between two runs was a pause.
    state_.recording.paused = state_.recording.paused || state_.paused;
    state_.set_paused(false, Instant::clock::now());
    if (state_.timed.input_options().question_marks) play(InputKind::ToggleQuestionMarks);
}

Result<void> KeptGame::settle(Cell start, const Control& control) {
    if (game().settled()) return {};
    Game settled = game();
    return settled.settle(start, control).map([&] { state_.timed.adopt(std::move(settled)); });
}

std::optional<Move> KeptGame::play(InputKind kind, Cell cell) {
    const int cell_pixels = state_.recording.input_options.cell_pixels;
    const Point at = is_at_pointer(kind) ? centre_of(cell, cell_pixels) : state_.timed.pointer();
    return state_.play(kind, at, Instant::clock::now());
}

void KeptGame::count_hint() {
    // Before the first click there is nothing to give away.
    if (!state_.timed.started_at()) return;
    state_.recording.assisted = true;
    ++state_.recording.hints;
}

void KeptGame::report() {
    const Recording& log = state_.recording;
    // A hint on the given opening of a daily board is already an attempt at it.
    const auto started = state_.timed.started_at();
    if (!started || !(state_.begun() || (log.assisted && daily_date(log)))) return;
    if (game().over() && inputs_reported_ == log.inputs.size()) return;
    if (!inputs_reported_) writer_->begin(log);
    const auto fresh = std::span(log.inputs).subspan(inputs_reported_.value_or(log.inputs.size()));
    writer_->advance(
        {{fresh.begin(), fresh.end()}, *started + time(), log.assisted, log.hints, log.paused});
    inputs_reported_ = log.inputs.size();
    if (game().over()) writer_->finish(log.inputs.size());
}

} // namespace trowel::cli
