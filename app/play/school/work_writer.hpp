// Writes students' work on a thread of its own, so that no frame waits for the disk. What the disk
// refuses stays in memory and is tried again, so this must outlive the screens that use it.
#pragma once

#include <condition_variable>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <thread>

#include "play/job.hpp"
#include "school/assignment.hpp"

namespace trowel::play {

class WorkWriter {
public:
    using Work = std::shared_ptr<const school::StudentWork>;

    /// `wake` is called when writing begins to fail, and when it works again.
    explicit WorkWriter(Wake wake = {});

    /// Takes the place of any work that is still waiting for the same file.
    void write(const std::filesystem::path& file, school::StudentWork work);
    /// The work that has yet to reach this file, or null.
    [[nodiscard]] Work unwritten(const std::filesystem::path& file) const;
    /// Why work is waiting in memory, while it is.
    [[nodiscard]] std::optional<Error> failure() const;
    /// Waits until all the work has been written or refused. False if patience ran out.
    [[nodiscard]] bool wait_for_disk(Millis patience);

private:
    void run(const std::stop_token& stop);
    void write_all();

    Wake wake_;
    mutable std::mutex mutex_;
    std::condition_variable_any posted_;
    std::map<std::filesystem::path, Work> waiting_;
    bool untried_ = false;
    bool writing_ = false;
    std::condition_variable tried_;
    std::optional<Error> failure_;
    std::jthread thread_; // Last, so that it is joined before the rest goes.
};

} // namespace trowel::play
