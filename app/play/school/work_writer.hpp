// Writes a student's work on a thread of its own, so that no frame waits for the disk.
#pragma once

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <optional>
#include <thread>

#include "school/assignment.hpp"

namespace trowel::play {

class WorkWriter {
public:
    explicit WorkWriter(std::filesystem::path path);

    /// Takes the place of any work that is still waiting its turn.
    void write(school::StudentWork work);
    /// Waits until all that was given has been written, or has failed.
    void flush();
    /// Why the latest write failed, if it did.
    [[nodiscard]] std::optional<Error> failure() const;

private:
    void run(const std::stop_token& stop);

    std::filesystem::path path_;
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<school::StudentWork> waiting_;
    std::optional<Error> failure_;
    bool writing_ = false;
    std::jthread thread_; // Last, so that it is joined before the rest goes.
};

} // namespace trowel::play
