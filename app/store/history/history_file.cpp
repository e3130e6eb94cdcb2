#include "store/history/history_file.hpp"

#include <fmt/format.h>

#include "store/history/game_rows.hpp"
#include "store/history/history_schema.hpp"
#include "store/io/files.hpp"
#include "text/counted.hpp"

namespace trowel::store {

namespace fs = std::filesystem;

Result<void> HistoryFile::read(const Work& work) {
    std::error_code error;
    if (!fs::exists(path_, error) && !error) return {};
    return guarded(work, false);
}

Result<void> HistoryFile::write(const Work& work) {
    return guarded(work, true);
}

Result<void> HistoryFile::guarded(const Work& work, bool writing) {
    for (bool damaged = false;; damaged = true) {
        try {
            if (damaged) replace_damaged_file();
            run(work, writing);
            return {};
        } catch (const DatabaseError& error) {
            if (error.cause == DatabaseError::Cause::Damaged && !damaged) continue;
            database_.reset();
            return file_error(path_, error.what());
        }
    }
}

void HistoryFile::run(const Work& work, bool writing) {
    try {
        connection();
    } catch (const DatabaseError& error) {
        if (writing || error.cause == DatabaseError::Cause::Damaged) throw;
        Database read_only = open_for_reading(path_);
        if (schema_version(read_only) > 0) work(read_only);
        return;
    }
    work(*database_);
}

Database& HistoryFile::connection() {
    if (database_ && database_->has_moved()) database_.reset();
    if (database_) {
        schema_version(*database_); // A newer Trowel may have taken the file over meanwhile.
        return *database_;
    }
    make_folders_for(path_);
    Database database(path_, Database::Access::Create);
    migrate(database);
    return database_.emplace(std::move(database));
}

void HistoryFile::replace_damaged_file() {
    const bool replaced_by_another_copy = database_ && database_->has_moved();
    database_.reset();
    if (replaced_by_another_copy) return;

    const auto aside = set_aside(path_);
    if (!aside)
        throw DatabaseError(DatabaseError::Cause::Other, "is damaged, and cannot be set aside");
    std::error_code absent;
    for (const char* side_file : {"-wal", "-shm"})
        fs::rename(fs::path(path_) += side_file, fs::path(*aside) += side_file, absent);
    std::string& notice = notices_.emplace_back(fmt::format(
        "The history was damaged. It is kept as {}, and a new one has been started", utf8(*aside)));

    Database& fresh = connection();
    try {
        Database damaged(*aside, Database::Access::Read);
        // This lets SQLite read a file that is shorter than its header says.
        damaged.script("PRAGMA writable_schema = ON");
        const int rescued = copy_games(damaged, fresh, {}).added;
        notice +=
            fmt::format(" with the {} that could be read.", counted(rescued, "game", "games"));
    } catch (const DatabaseError&) {
        notice += '.';
    }
}

} // namespace trowel::store
