// Access to the history file, and what happens when that file fails.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include <trowel/result.hpp>

#include "store/history/database.hpp"
#include "store/io/history_paths.hpp"

namespace trowel::store {

/// Each call takes a lock that all threads and running copies share, and opens the file afresh, so
/// keep the work short and do not nest calls. If the file is damaged, it is rescued and the work
/// runs a second time. Use one HistoryFile for each thread.
class HistoryFile {
public:
    using Work = std::function<void(Database&)>;

    explicit HistoryFile(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Does nothing if there is no history yet.
    Result<void> read(const Work& work);
    /// Creates the history if there is none. Afterwards it calls extend_backup().
    Result<void> write(const Work& work);
    /// Adds one batch to the automatic backup. False once that is complete, or if it fails.
    bool extend_backup();

    /// What the player should be told, such as that a damaged file was rescued.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }
    [[nodiscard]] int rescues() const { return rescues_; }

private:
    Result<void> run_locked(const Work& work, bool writing);

    std::filesystem::path path_;
    std::vector<std::string> notices_;
    int rescues_ = 0;
    bool backup_failure_told_ = false;
};

} // namespace trowel::store
