#include "play/round.hpp"

#include <trowel/share_code.hpp>

#include "store/io/wall_clock.hpp"

namespace trowel::play {

namespace {

// Enough for a smooth replay; a gaming mouse would otherwise log a thousand moves a second.
constexpr Millis pointer_log_interval{10};

} // namespace

Round::Round(Game game, InputOptions input_options, Origin origin)
    : timed_(std::move(game), input_options),
      recording_{.rules = timed_.game().rules(),
                 .layout = timed_.game().layout(),
                 .input_options = input_options,
                 .origin = origin} {}

Round::Round(Recording recording) : timed_(recording.start()), recording_(std::move(recording)) {
    for (const Input& input : recording_.inputs)
        apply(input);
    if (!recording_.inputs.empty()) clock_ = Clock(recording_.inputs.back().time);
    set_paused(true, {});
}

bool Round::running() const {
    return timed_.started_at() && !game().over() && !paused_;
}

Millis Round::time(Instant now) const {
    if (game().over() || !timed_.started_at()) return timed_.time();
    return clock_.elapsed(now) - *timed_.started_at();
}

bool Round::input(InputKind kind, Point at, Instant now) {
    Input input{clock_.elapsed(now), kind, at};
    if (!recording_.inputs.empty())
        input.time = std::max(input.time, recording_.inputs.back().time);
    if (!worth_logging(input)) return false;

    const bool had_started = timed_.started_at().has_value();
    recording_.inputs.push_back(input);
    const auto move = apply(input);
    if (!had_started && timed_.started_at()) {
        recording_.layout = game().layout();
        if (game().seed()) recording_.code = share_code(game());
        recording_.played_at = store::wall_clock();
    }

    if (move && move->action == Action::Undo) mark_assisted();
    clock_.run(running(), now);
    return move.has_value();
}

std::optional<Move> Round::apply(const Input& input) {
    const bool untouched = game().status() == Status::Ready;
    const auto move = timed_.apply(input);
    if (move) last_move_ = move;
    const bool opened = game().status() == Status::Playing || game().status() == Status::Won;
    if (untouched && opened && game().rules().no_guess) moves_kept_ = game().moves();
    return move;
}

bool Round::worth_logging(const Input& input) const {
    switch (input.kind) {
    case InputKind::Undo: return can_undo();
    case InputKind::ToggleQuestionMarks:
    case InputKind::ToggleLeftChords: return true;
    case InputKind::Move:
        return running() && input.at != timed_.pointer() &&
               input.time - recording_.inputs.back().time >= pointer_log_interval;
    default: return !game().over() && !paused_;
    }
}

void Round::set_paused(bool paused, Instant now) {
    // This also stamps the log with the time of the pause, which a resumed game goes on from.
    if (paused && running()) input(InputKind::LetGo, timed_.pointer(), now);
    paused_ = paused && timed_.started_at() && !game().over();
    clock_.run(running(), now);
}

void Round::set_input_options(InputOptions wanted, Instant now) {
    if (game().over()) return;
    if (wanted.question_marks != timed_.input_options().question_marks)
        input(InputKind::ToggleQuestionMarks, timed_.pointer(), now);
    if (wanted.left_chords != timed_.input_options().left_chords)
        input(InputKind::ToggleLeftChords, timed_.pointer(), now);
}

void Round::adopt(Game settled) {
    timed_.adopt(std::move(settled));
}

} // namespace trowel::play
