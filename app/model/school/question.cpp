#include "model/school/question.hpp"

namespace trowel::model {

Question::Question(school::Exercise exercise, Mode mode, tasks::Background& background, Instant now)
    : exercise_(std::move(exercise)), mode_(mode), asked_at_(now), judging_(background) {}

Question::Phase Question::phase() const {
    if (!feedback_) return Phase::Asking;
    if (gave_up_) return Phase::Shown;
    return feedback_->right ? Phase::Right : Phase::Wrong;
}

Face Question::face(Cell cell) const {
    if (exercise_.is_flagged(cell) || (!feedback_ && notes_.contains(cell))) return Face::Flag;
    if (feedback_ && step_ == 0 && feedback_->counter_example &&
        feedback_->counter_example->is_mine(cell))
        return Face::Peek;
    return face_of(exercise_.position, cell);
}

bool Question::has_more_steps() const {
    return feedback_ && step_ + 1 < feedback_->steps.size();
}

void Question::go_to_step(std::size_t step) {
    if (feedback_ && step < feedback_->steps.size()) step_ = step;
    ++revision_;
}

bool Question::can_choose(Cell cell) const {
    return !feedback_ && !judging_.busy() && exercise_.position.size().contains(cell) &&
           !exercise_.position.is_open(cell) && !exercise_.is_flagged(cell);
}

void Question::answer(Cell cell, Instant now) {
    if (can_choose(cell) && !notes_.contains(cell)) submit(cell, now);
}

void Question::flag(Cell cell, Instant now) {
    if (exercise_.goal == school::Goal::Flag) return answer(cell, now);
    if (can_choose(cell) && notes_.erase(cell) == 0) notes_.insert(cell);
    ++revision_;
}

void Question::show_answer(Instant now) {
    if (solved() || judging_.busy()) return;
    try_again();
    gave_up_ = true;
    submit(exercise_.answer, now);
}

void Question::try_again() {
    if (phase() == Phase::Wrong) feedback_.reset();
    ++revision_;
}

void Question::submit(Cell cell, Instant now) {
    took_ = std::max(std::chrono::floor<Millis>(now - asked_at_), Millis{0});
    judging_.start([mode = mode_, exercise = exercise_, cell](const Control& control) {
        return judge(mode, exercise, cell, control);
    });
}

std::optional<school::Answer> Question::update() {
    auto judged = judging_.take();
    if (!judged) return std::nullopt;
    if (!*judged) {
        failure_ = judged->error();
        gave_up_ = false;
        return std::nullopt;
    }
    feedback_ = std::move(**judged);
    go_to_step(0);
    if (++tries_ > 1) return std::nullopt;
    return school::Answer{phase() == Phase::Right, took_};
}

} // namespace trowel::model
