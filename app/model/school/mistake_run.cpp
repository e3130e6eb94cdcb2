#include "model/school/mistake_run.hpp"

#include "store/school/assignment_mistakes.hpp"
#include "store/school/course.hpp"

namespace trowel::model {

MistakeRun::MistakeRun(std::filesystem::path history, SchoolProgress& file, Seed seed,
                       tasks::Background& background)
    : file_(&file), seed_(seed), background_(background), search_(background_) {
    search_.start([history = std::move(history), folder = file.folder(),
                   student = file.get().student](const Control& control) {
        auto found = store::assignment_mistakes(folder, student, control);
        return store::recent_mistakes(history, control).map([&](const auto& from_games) {
            found.insert(found.end(), from_games.begin(), from_games.end());
            return found;
        });
    });
}

void MistakeRun::ask(Instant now) {
    question_.reset();
    if (done_ < plan_.size())
        question_.emplace(plan_[done_].exercise, file_->get().look, background_, now);
}

void MistakeRun::next(Instant now) {
    if (question_) ++done_;
    ask(now);
}

Result<void> MistakeRun::update(Instant now) {
    if (auto found = search_.take()) {
        if (!*found) return tl::unexpected(found->error());
        plan_ = plan_practice(std::move(**found), file_->get().progress, seed_);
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

} // namespace trowel::model
