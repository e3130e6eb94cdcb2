#include "model/school/drill_run.hpp"

namespace trowel::model {

DrillRun::DrillRun(Basis basis, Seed seed, tasks::Background& background)
    : background_(background), making_(background) {
    making_.start([=](const Control& control) { return school::make_drill(basis, seed, control); });
}

void DrillRun::ask(Instant now) {
    question_.reset();
    if (done_ < std::ssize(exercises_))
        question_.emplace(exercises_[done_], Mode::Classic, background_, now);
}

void DrillRun::next(Instant now) {
    ++done_;
    ask(now);
}

Result<void> DrillRun::update(Instant now) {
    if (auto made = making_.take()) {
        if (!*made) return tl::unexpected(made->error());
        exercises_ = std::move(**made);
        ask(now);
    }
    if (const auto first_try = question_ ? question_->update() : std::nullopt)
        missed_ += first_try->right ? 0 : 1;
    if (question_ && question_->phase() == Question::Phase::Right) next(now);
    clock_.run(question_ && question_->phase() == Question::Phase::Asking, now);
    return {};
}

} // namespace trowel::model
