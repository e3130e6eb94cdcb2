// Which files belong to the history. Only SQLite may open them: when a process closes any
// descriptor of a file, POSIX cancels all its locks on that file, and games are then lost.
#pragma once

#include <array>
#include <filesystem>

namespace trowel::store {

/// history.sqlite in the user's data folder.
std::filesystem::path history_path();

/// SQLite adds these to a database's name.
inline constexpr std::array sqlite_side_files{"-journal", "-wal", "-shm"};

inline std::filesystem::path history_lock_path(std::filesystem::path history) {
    return history += ".lock";
}
inline std::filesystem::path automatic_backup_path(std::filesystem::path history) {
    return history += ".backup";
}

/// Whether `path` names the database, one of SQLite's files beside it or a lock file,
/// also through a link. Neither need exist.
bool is_part_of_database(const std::filesystem::path& path, const std::filesystem::path& database);

/// Whether `path` is part of the user's history, or of a history.sqlite in any other folder. The
/// automatic backup counts too.
bool is_history_file(const std::filesystem::path& path);

} // namespace trowel::store
