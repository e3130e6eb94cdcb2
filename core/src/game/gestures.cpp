#include "game/gestures.hpp"

namespace trowel {

Action Gestures::feed(InputKind kind, Target target, bool left_chords) {
    switch (kind) {
    case InputKind::ShiftLeftDown: held_.shift = true; return press_left();
    case InputKind::LeftDown: return press_left();
    case InputKind::LeftUp: return release_left(left_chords && target == Target::Opened);
    case InputKind::RightDown: return press_right(target);
    case InputKind::RightUp: return release_right();
    case InputKind::SecondButtonDown: return press_second_button(target);
    case InputKind::MiddleDown: held_.middle = true; break;
    case InputKind::MiddleUp: held_.middle = false; return counted(Action::Chord);
    case InputKind::Open: return counted(Action::Open);
    case InputKind::StandingFlag:
    case InputKind::Mark: return counted(Action::Mark);
    case InputKind::Chord: return counted(Action::Chord);
    case InputKind::FlagAround: return Action::FlagAround;
    case InputKind::Undo: held_ = {}; return Action::Undo;
    case InputKind::LetGo: held_ = {}; break;
    case InputKind::Move:
    case InputKind::ToggleQuestionMarks:
    case InputKind::ToggleLeftChords: break;
    }
    return Action::None;
}

Press Gestures::press() const {
    if ((held_.left && held_.right) || held_.middle || held_.shift) return Press::Block;
    return held_.armed ? Press::Single : Press::None;
}

Action Gestures::press_left() {
    held_.left = held_.armed = true;
    return Action::None;
}

Action Gestures::release_left(bool chords) {
    Action action = Action::None;
    if (held_.armed) action = chords ? Action::Chord : Action::Open;
    if (held_.right || held_.shift) action = Action::Chord;
    held_.left = false;
    disarm();
    return counted(action);
}

Action Gestures::press_right(Target target) {
    held_.right = true;
    if (held_.left) return Action::None;
    held_.idle_right = target != Target::Closed;
    return held_.idle_right ? Action::None : counted(Action::Mark);
}

Action Gestures::release_right() {
    if (!held_.left && held_.idle_right) ++clicks_.right;
    held_.right = false;
    disarm();
    return held_.left ? counted(Action::Chord) : Action::None;
}

Action Gestures::press_second_button(Target target) {
    if (held_.right) return press_left();
    if (held_.left) return press_right(target);
    held_.left = held_.right = true;
    return Action::None;
}

Action Gestures::counted(Action action) {
    if (action == Action::Open) ++clicks_.left;
    if (action == Action::Mark) ++clicks_.right;
    if (action == Action::Chord) ++clicks_.chords;
    return action;
}

void Gestures::disarm() {
    held_.armed = held_.idle_right = held_.shift = false;
}

} // namespace trowel
