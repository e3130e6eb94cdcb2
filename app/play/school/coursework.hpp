// A student's work on an assignment. It is kept on disk as it goes, in the format that is handed
// in.
#pragma once

#include <filesystem>
#include <optional>
#include <vector>

#include "play/round.hpp"
#include "play/school/work_writer.hpp"
#include "school/assignment.hpp"

namespace trowel::play {

class Coursework {
public:
    struct SiteState {
        /// Of the latest attempt; Ready if there is none.
        Status status = Status::Ready;
        int attempts = 0;
    };

    /// Takes up the work that this student has in `folder`, if any. `sites` are the assignment's.
    Coursework(WorkWriter& writer, const std::filesystem::path& folder, school::StudentWork blank,
               std::vector<school::Site> sites);
    ~Coursework() { leave(std::chrono::steady_clock::now()); }
    Coursework(const Coursework&) = delete;
    Coursework& operator=(const Coursework&) = delete;

    [[nodiscard]] const school::StudentWork& work() const { return work_; }
    [[nodiscard]] const std::vector<SiteState>& states() const { return states_; }
    [[nodiscard]] int completed() const;
    /// The first site from `first` on, going round, that is not completed.
    [[nodiscard]] std::optional<int> next_site(int first = 0) const;
    /// Trouble with the file, once.
    std::optional<Error> take_trouble();

    /// Resumes the site's latest attempt, or begins a new one if that was lost.
    void enter(int site, InputOptions input_options, Instant now);
    /// Stops the clock. Does nothing if no site has been entered.
    void leave(Instant now);

    // Only between enter() and leave().
    [[nodiscard]] const Round& round() const { return *round_; }
    [[nodiscard]] int site() const { return work_.attempts[attempt_].site; }
    /// Changes whenever what the board shows does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    void input(InputKind kind, Point at, Instant now);
    void count_hint(Instant now);
    /// Over all the attempts at this site, as they are graded.
    [[nodiscard]] int hints() const;
    void set_paused(bool paused, Instant now);
    /// Saves the clock from time to time while the student thinks. Call it once a frame.
    void tick(Instant now);

private:
    void load();
    void save(Instant now);

    WorkWriter& writer_;
    std::filesystem::path path_;
    school::StudentWork work_;
    std::vector<school::Site> sites_;
    std::vector<SiteState> states_;
    std::optional<Round> round_;
    std::size_t attempt_ = 0;
    std::uint64_t revision_ = 0;
    Instant saved_at_;
    std::optional<Error> trouble_;
    bool failing_ = false;
};

} // namespace trowel::play
