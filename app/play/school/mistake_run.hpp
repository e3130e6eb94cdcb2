// The player's own mistakes, one after another.
#pragma once

#include <filesystem>

#include "play/school/question.hpp"
#include "school/mistakes.hpp"
#include "store/school/school_record.hpp"

namespace trowel::play {

class MistakeRun {
public:
    /// Starts to search the history. `file` must outlive the run.
    MistakeRun(std::filesystem::path history, store::SchoolFile& file, Seed seed, Wake wake);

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

    store::SchoolFile* file_;
    Seed seed_;
    Wake wake_;
    std::vector<school::Mistake> plan_;
    std::size_t done_ = 0;
    int mended_ = 0;
    std::optional<Question> question_;
    Job<Result<std::vector<school::Mistake>>> search_;
};

} // namespace trowel::play
