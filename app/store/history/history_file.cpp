#include "store/history/history_file.hpp"

#include <thread>

#include "store/history/automatic_backup.hpp"
#include "store/history/history_schema.hpp"
#include "store/history/rescue.hpp"
#include "store/io/file_lock.hpp"
#include "store/io/files.hpp"
#include "text/translate.hpp"

namespace trowel::store {

namespace fs = std::filesystem;

namespace {

void open_and_run(const fs::path& path, const HistoryFile::Work& work, bool writing,
                  std::chrono::milliseconds patience) {
    std::error_code ignored;
    // SQLite would take a file that was cut to nothing for a new one.
    if (fs::file_size(path, ignored) == 0 && fs::exists(automatic_backup_path(path), ignored))
        throw DatabaseError(DatabaseError::Cause::Damaged, message("{file} is damaged"));
    std::optional<Database> database;
    try {
        database = open_history(path, patience);
    } catch (const DatabaseError& error) {
        if (writing || error.cause != DatabaseError::Cause::Other) throw;
        database = open_for_reading(path);
        if (schema_version(*database) == 0) return;
    }
    work(*database);
}

} // namespace

Result<void> HistoryFile::read(const Work& work) {
    std::error_code error;
    if (!fs::exists(path_, error) && !error) return {};
    return run_locked(work, false);
}

Result<void> HistoryFile::write(const Work& work) {
    make_folders_for(path_);
    return run_locked(work, true).map([&] { extend_backup(); });
}

bool HistoryFile::extend_backup() {
    Result<bool> more = false;
    // A fault of the history itself is reported by the next read or write.
    if (!read([&](Database& history) { more = extend_automatic_backup(history, path_); }))
        return false;
    if (!more && !std::exchange(backup_failure_told_, true))
        add_sentence(notices_.emplace_back(more.error().message),
                     tr("The automatic backup is not up to date."));
    return more.value_or(false);
}

Result<void> HistoryFile::run_locked(const Work& work, bool writing) {
    using namespace std::chrono;
    // SQLite's own locks do not cover a rescue, which replaces the file.
    const auto deadline = steady_clock::now() + longest_lock_wait;
    auto lock = FileLock::try_take(history_lock_path(path_));
    for (; lock && !*lock; lock = FileLock::try_take(history_lock_path(path_))) {
        if (steady_clock::now() > deadline)
            return file_error(path_, "{file} is held by another program");
        std::this_thread::sleep_for(milliseconds(1));
    }
    const auto patience = duration_cast<milliseconds>(deadline - steady_clock::now());
    for (bool rescued = false;; rescued = true) {
        try {
            open_and_run(path_, work, writing, patience);
            return {};
        } catch (const DatabaseError& error) {
            // A read-only folder has no lock file. Its history can be read but not rescued.
            if (error.cause != DatabaseError::Cause::Damaged || rescued || !lock)
                return file_error(path_, error.reason);
        }
        const auto notice = rescue_history(path_);
        if (!notice) return tl::unexpected(notice.error());
        notices_.push_back(*notice);
        ++rescues_;
    }
}

} // namespace trowel::store
