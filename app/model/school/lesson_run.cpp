#include "model/school/lesson_run.hpp"

#include "board/random.hpp"

namespace trowel::model {

LessonRun::LessonRun(school::Lesson lesson, SchoolProgress& file, Seed seed,
                     tasks::Background& background, Instant now)
    : lesson_(std::move(lesson)),
      file_(&file),
      seed_(seed),
      background_(background),
      making_(background_) {
    ask(lesson_.examples.front().exercise, now);
}

const school::WorkedExample* LessonRun::example() const {
    return asked_ < lesson_.examples.size() ? &lesson_.examples[asked_] : nullptr;
}

void LessonRun::ask(school::Exercise exercise, Instant now) {
    if (question_) ++asked_;
    score_change_ = 0;
    question_.emplace(std::move(exercise), file_->get().look, background_, now);
}

void LessonRun::next(Instant now) {
    if (more_examples()) return ask(lesson_.examples[asked_ + 1].exercise, now);
    const int level = passed() ? score() + static_cast<int>(asked_) : score();
    seed_ = advance(seed_);
    making_.start([topic = lesson_.topic, level, seed = seed_](const Control& control) {
        return make_exercise(topic, level, seed, control);
    });
}

Result<void> LessonRun::update(Instant now) {
    if (const auto answer = question_->update(); answer && example() == nullptr) {
        const int before = score();
        file_->change([answer = *answer, skill = question_->exercise().skill,
                       topic = lesson_.topic](store::SchoolRecord& record) {
            record.progress.record(skill, answer);
            record.progress.score(topic, answer.right);
        });
        score_change_ = score() - before;
    }
    if (auto made = making_.take())
        return made->map([&](school::Exercise& exercise) { ask(std::move(exercise), now); });
    return {};
}

} // namespace trowel::model
