// One lesson from its worked examples through as many fresh exercises as the student likes.
#pragma once

#include "model/school/question.hpp"
#include "model/services.hpp"
#include "school/lesson.hpp"

namespace trowel::model {

class LessonRun {
public:
    /// `file` must outlive the run.
    LessonRun(school::Lesson lesson, SchoolProgress& file, Seed seed, tasks::Background& background,
              Instant now);

    [[nodiscard]] const school::Lesson& lesson() const { return lesson_; }
    [[nodiscard]] Question& question() { return *question_; }
    /// Null once the exercises have begun. An example can be answered too, but does not count.
    [[nodiscard]] const school::WorkedExample* example() const;
    [[nodiscard]] bool more_examples() const { return asked_ + 1 < lesson_.examples.size(); }
    /// What the question on show has done to the lesson's score: -1, 0 or 1.
    [[nodiscard]] int score_change() const { return score_change_; }
    [[nodiscard]] int score() const { return file_->get().progress.solved(lesson_.topic); }
    [[nodiscard]] bool passed() const { return file_->get().progress.passed(lesson_.topic); }

    /// The question on show stays until the next is ready.
    void next(Instant now);
    /// Collects background work and records first tries. Call it once a frame.
    Result<void> update(Instant now);

private:
    void ask(school::Exercise exercise, Instant now);

    school::Lesson lesson_;
    SchoolProgress* file_;
    Seed seed_;
    tasks::Background& background_;
    /// How many questions came before the one on show.
    std::size_t asked_ = 0;
    int score_change_ = 0;
    std::optional<Question> question_;
    tasks::Job<school::Exercise> making_;
};

} // namespace trowel::model
