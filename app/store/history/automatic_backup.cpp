#include "store/history/automatic_backup.hpp"

#include "store/history/game_columns.hpp"
#include "store/history/history_schema.hpp"
#include "store/io/files.hpp"
#include "store/io/history_paths.hpp"

namespace trowel::store {

namespace fs = std::filesystem;

namespace {

Result<void> with_backup(const fs::path& path, const std::function<void(Database&)>& work) {
    try {
        Database backup = open_history(path);
        work(backup);
        return {};
    } catch (const DatabaseError& error) {
        if (error.cause != DatabaseError::Cause::Damaged) return file_error(path, error.what());
        return set_aside(path).map([](const fs::path&) {});
    }
}

} // namespace

Result<bool> extend_automatic_backup(Database& history, const fs::path& history_path) {
    const fs::path path = automatic_backup_path(history_path);
    std::error_code ignored;
    GameRow newest;
    const auto read_newest = [&](Database& backup) {
        Statement row = backup.query(select_games_sql("ORDER BY id DESC LIMIT 1"));
        if (row.next_row()) newest = read_columns(row);
    };
    if (fs::exists(path, ignored))
        if (const auto read = with_backup(path, read_newest); !read)
            return tl::unexpected(read.error());

    auto first_missing = static_cast<std::int64_t>(newest.summary.id);
    const auto fingerprint =
        history.value("SELECT fingerprint FROM games WHERE id = ? AND identity = ?",
                      newest.summary.id, newest.identity);
    if (first_missing > 0 && !fingerprint) // The history was deleted or swapped for another.
        return set_aside(path, ".old").map([](const fs::path&) { return true; });
    // The fingerprint changes when the newest game is undone and finished again.
    if (fingerprint == newest.fingerprint) ++first_missing;

    const std::vector<GameRow> batch = select_batch(history, GameId{first_missing});
    if (batch.empty()) return false;
    const auto add_batch = [&](Database& backup) {
        fs::permissions(path, fs::status(history_path, ignored).permissions(), ignored);
        write_batch(backup, batch);
    };
    return with_backup(path, add_batch).map([&] { return is_full_batch(batch); });
}

} // namespace trowel::store
