// Every finished game. Each call can wait for the disk, so the window makes them on other threads.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "store/history/history_file.hpp"
#include "store/history/past_game.hpp"

namespace trowel::store {

/// What came of an import or a restore. Games added before it was stopped stay.
struct ImportSummary {
    int added = 0;
    int duplicates = 0;
    /// Bare boards and positions, which are not games.
    int boards = 0;
    std::vector<Error> failures;

    /// Such as "Added 40 games. Skipped 2 duplicates."
    [[nodiscard]] std::string summary() const;
};

class History {
public:
    explicit History(std::filesystem::path path = history_path()) : file_(std::move(path)) {}

    /// Oldest first.
    Result<std::vector<PastGame>> games();
    Result<Recording> replay(GameId id);

    /// Takes files, and folders with all the replays below them. A bad file does not stop it.
    Result<ImportSummary> import(const std::vector<std::filesystem::path>& paths,
                                 const Control& control = {});
    /// A whole copy in one file, even while games are being stored.
    Result<void> back_up(const std::filesystem::path& backup);
    /// Adds the games of a backup that this history lacks. It removes nothing.
    Result<ImportSummary> restore(const std::filesystem::path& backup, const Control& control = {});

    std::vector<std::string> take_notices() { return file_.take_notices(); }

private:
    HistoryFile file_;
};

} // namespace trowel::store
