// The connection to the history file, and what happens when that file fails.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <trowel/result.hpp>

#include "store/history/database.hpp"
#include "store/io/history_paths.hpp"

namespace trowel::store {

/// Opens the file when first needed, and again after a failure. A damaged file is set aside, its
/// readable games go into a new one, and the work is tried once more. Use one for each thread.
class HistoryFile {
public:
    using Work = std::function<void(Database&)>;

    explicit HistoryFile(std::filesystem::path path) : path_(std::move(path)) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// Does nothing if there is no history yet.
    Result<void> read(const Work& work);
    /// Creates the history if there is none.
    Result<void> write(const Work& work);

    /// What the player should be told, such as that a damaged file was set aside.
    std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
    Result<void> guarded(const Work& work, bool writing);
    Database& connection();
    void run(const Work& work, bool writing);
    void replace_damaged_file();

    std::filesystem::path path_;
    std::optional<Database> database_;
    std::vector<std::string> notices_;
};

} // namespace trowel::store
