#include "play/school/mistake_run.hpp"

#include "store/school/course.hpp"

namespace trowel::play {

MistakeRun::MistakeRun(std::filesystem::path history, store::SchoolFile& file, Seed seed, Wake wake)
    : file_(&file), seed_(seed), wake_(std::move(wake)), search_(wake_) {
    search_.start([history = std::move(history)](const Control& control) {
        return store::recent_mistakes(history, control);
    });
}

void MistakeRun::ask(Instant now) {
    question_.reset();
    if (done_ < plan_.size())
        question_.emplace(plan_[done_].exercise, file_->record().look, wake_, now);
}

void MistakeRun::next(Instant now) {
    if (question_) ++done_;
    ask(now);
}

Result<void> MistakeRun::update(Instant now) {
    if (auto found = search_.take()) {
        if (!*found) return tl::unexpected(found->error());
        plan_ = plan_practice(std::move(**found), file_->record().progress, seed_);
        ask(now);
    }
    if (const auto answer = question_ ? question_->update() : std::nullopt) {
        mended_ += answer->right ? 1 : 0;
        file_->change([answer = *answer, skill = plan_[done_].exercise.skill,
                       key = plan_[done_].key](store::SchoolRecord& record) {
            record.progress.record(skill, answer);
            if (answer.right) record.progress.mend(key);
        });
    }
    return {};
}

} // namespace trowel::play
