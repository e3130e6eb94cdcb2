#include "game/timed_game.hpp"

#include <algorithm>
#include <cmath>

namespace trowel {

std::optional<Move> TimedGame::apply(const Input& input) {
    if (input.kind == InputKind::ToggleQuestionMarks)
        input_options_.question_marks = !input_options_.question_marks;
    if (input.kind == InputKind::ToggleLeftChords)
        input_options_.left_chords = !input_options_.left_chords;
    if (game_.over() && input.kind != InputKind::Undo) return std::nullopt;

    if (is_at_pointer(input.kind)) {
        const double across = static_cast<double>(input.at.x) - pointer_.x;
        const double down = static_cast<double>(input.at.y) - pointer_.y;
        if (started_at_) path_ += std::sqrt(across * across + down * down);
        pointer_ = input.at;
    }
    const Intent intent = interpret(gestures_, input);
    const bool standing_flag_repeats =
        input.kind == InputKind::StandingFlag && is_flag(intent.cell);
    const auto move = standing_flag_repeats ? std::nullopt : perform(intent);
    if (!started_at_ && game_.status() != Status::Ready) started_at_ = input.time;
    if (started_at_) time_ = std::max(input.time - *started_at_, Millis{0});
    if (move && is_effective(*move)) ++effective_clicks_;
    return move;
}

bool TimedGame::is_effective(const Move& move) {
    if (move.action == Action::Open) return move.status != Status::Lost;
    if (move.action != Action::Mark) return move.action == Action::Chord;
    if (move.flags <= 0 || !game_.layout().is_mine(move.cell)) return false;
    ever_flagged_.resize(game_.size().cells());
    auto before = ever_flagged_[game_.size().index(move.cell)];
    const bool first = !before;
    before = true;
    return first;
}

Intent TimedGame::foresee(const Input& input) const {
    Gestures trial = gestures_;
    return game_.over() && input.kind != InputKind::Undo ? Intent{} : interpret(trial, input);
}

Intent TimedGame::interpret(Gestures& gestures, const Input& input) const {
    const Cell cell = cell_at(input.at, input_options_.cell_pixels);
    Target target = Target::Outside;
    if (game_.size().contains(cell))
        target = game_.state(cell) == CellState::Open ? Target::Opened : Target::Closed;
    return {gestures.feed(input.kind, target, input_options_.left_chords), cell};
}

std::optional<Move> TimedGame::perform(Intent intent) {
    const auto [action, cell] = intent;
    const int changes_before = game_.changes();
    const bool was_flag = is_flag(cell);
    if (action == Action::Open) game_.open(cell);
    if (action == Action::Mark) game_.mark(cell, input_options_.question_marks);
    if (action == Action::Chord) game_.chord(cell);
    if (action == Action::FlagAround) game_.flag_around(cell);
    if (action == Action::Undo && can_undo()) game_.undo();
    const int changes = game_.changes() - changes_before;
    if (changes == 0) return std::nullopt;

    Move move{.action = action, .cell = cell, .status = game_.status()};
    if (action == Action::Undo)
        undo_left_ += changes;
    else if (action == Action::Mark)
        move.flags = static_cast<int>(is_flag(cell)) - static_cast<int>(was_flag);
    else if (action == Action::FlagAround)
        move.flags = changes;
    else
        move.opened = changes;
    has_flagged_ = has_flagged_ || move.flags > 0;
    return move;
}

} // namespace trowel
