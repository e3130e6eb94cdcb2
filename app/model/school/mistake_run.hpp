// The player's own mistakes, one after another.
#pragma once

#include <filesystem>

#include "model/school/question.hpp"
#include "model/services.hpp"
#include "school/mistakes.hpp"

namespace trowel::model {

class MistakeRun {
public:
    /// Starts to search the history. `file` must outlive the run.
    MistakeRun(std::filesystem::path history, SchoolProgress& file, Seed seed,
               tasks::Background& background);

    [[nodiscard]] bool searching() const { return search_.busy(); }
    [[nodiscard]] double search_progress() const { return search_.progress(); }
    /// Null while searching, and after the last.
    [[nodiscard]] Question* question() { return question_ ? &*question_ : nullptr; }
    [[nodiscard]] std::size_t done() const { return done_; }
    [[nodiscard]] std::size_t total() const { return plan_.size(); }
    /// Those that were right at the first try, and so will not come back.
    [[nodiscard]] int mended() const { return mended_; }

    void next(Instant now);
    /// Collects background work and records first tries. Call it once a frame.
    Result<void> update(Instant now);

private:
    void ask(Instant now);

    SchoolProgress* file_;
    Seed seed_;
    tasks::Background& background_;
    std::vector<school::Mistake> plan_;
    std::size_t done_ = 0;
    int mended_ = 0;
    std::optional<Question> question_;
    tasks::Job<std::vector<school::Mistake>> search_;
};

} // namespace trowel::model
