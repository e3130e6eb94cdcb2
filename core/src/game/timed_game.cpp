#include "game/timed_game.hpp"

#include <algorithm>

namespace trowel {

std::optional<Move> TimedGame::apply(const Input& input) {
    if (input.kind == InputKind::ToggleQuestionMarks)
        input_options_.question_marks = !input_options_.question_marks;
    if (input.kind == InputKind::ToggleLeftChords)
        input_options_.left_chords = !input_options_.left_chords;
    if (game_.over() && input.kind != InputKind::Undo) return std::nullopt;

    pointer_ = input.at;
    const Move move = interpret(gestures_, input);
    const bool standing_flag_repeats = input.kind == InputKind::StandingFlag &&
                                       game_.size().contains(move.cell) &&
                                       game_.state(move.cell) == CellState::Flagged;
    const bool changed = !standing_flag_repeats && perform(move);
    if (!started_at_ && game_.status() != Status::Ready) started_at_ = input.time;
    if (started_at_) time_ = std::max(input.time - *started_at_, Millis{0});
    return changed ? std::optional(move) : std::nullopt;
}

Move TimedGame::foresee(const Input& input) const {
    Gestures trial = gestures_;
    return game_.over() && input.kind != InputKind::Undo ? Move{} : interpret(trial, input);
}

Move TimedGame::interpret(Gestures& gestures, const Input& input) const {
    const Cell cell = cell_at(input.at, input_options_.cell_pixels);
    Target target = Target::Outside;
    if (game_.size().contains(cell))
        target = game_.state(cell) == CellState::Open ? Target::Opened : Target::Closed;
    return {gestures.feed(input.kind, target, input_options_.left_chords), cell};
}

bool TimedGame::perform(Move move) {
    switch (move.action) {
    case Action::Open: return game_.open(move.cell);
    case Action::Mark: return game_.mark(move.cell, input_options_.question_marks);
    case Action::Chord: return game_.chord(move.cell);
    case Action::Undo: return game_.undo();
    case Action::None: break;
    }
    return false;
}

} // namespace trowel
