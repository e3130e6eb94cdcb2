#include "store/history/rescue.hpp"

#include <fmt/format.h>

#include "store/history/history_schema.hpp"
#include "store/history/salvage.hpp"
#include "store/io/files.hpp"
#include "store/io/history_paths.hpp"
#include "text/translate.hpp"

namespace trowel::store {

namespace fs = std::filesystem;

namespace {

/// Returns how many games or replays `to` gained.
int fill_gaps(Salvage& from, Database& to) {
    int gained = 0;
    to.transaction([&] {
        for (const GameId id : from.ids())
            if (const auto row = from.read(id);
                row &&
                !to.value("SELECT 1 FROM deleted WHERE id = ? AND identity = ?", id, row->identity))
                gained += insert_if_new(to, *row) == Insertion::Duplicate ? 0 : 1;
    });
    return gained;
}

/// Returns sentences that say what was saved and what was lost.
std::string copy_readable_games(const fs::path& history, Database& fresh) {
    // This fails as busy while Trowel 1.0 has the file open, whose later games would be lost.
    Salvage damaged(open_alone(history));
    std::optional<Salvage> backup;
    if (const fs::path path = automatic_backup_path(history); fs::is_regular_file(path))
        backup.emplace(open_alone(path));
    if (backup) apply_deletions(fresh, backup->deletions());
    apply_deletions(fresh, damaged.deletions());
    fill_gaps(damaged, fresh);
    const int from_backup = backup ? fill_gaps(*backup, fresh) : 0;
    const std::int64_t games = *fresh.value("SELECT count(*) FROM games");
    const std::int64_t replays = *fresh.value("SELECT count(*) FROM replays");
    std::string report = trn("Rescued {} game.", "Rescued {} games.", games);
    if (from_backup > 0)
        add_sentence(report, trn("The automatic backup supplied {} game.",
                                 "The automatic backup supplied {} games.", from_backup));
    add_sentence(report, damaged.describe_losses(games, games - replays, select_deletions(fresh)));
    return report;
}

void copy_drafts(const fs::path& history, Database& fresh) {
    try {
        fresh.script("PRAGMA writable_schema = ON");
        fresh.run("ATTACH ? AS damaged", utf8(history));
        fresh.script("INSERT INTO draft_pieces SELECT * FROM damaged.draft_pieces;"
                     "INSERT INTO drafts SELECT * FROM damaged.drafts");
    } catch (const DatabaseError&) {
        return; // An unreadable game in progress must not stop the rescue of finished ones.
    }
}

void move_side_files(const fs::path& from, const fs::path& to) {
    std::error_code absent;
    for (const char* suffix : sqlite_side_files)
        fs::rename(fs::path(from) += suffix, fs::path(to) += suffix, absent);
}

/// Returns a second name that the damaged file keeps, so there is never a moment without a history.
fs::path replace_damaged_file(const fs::path& history, const fs::path& rescued) {
    const fs::path kept = unused_name(history, ".damaged");
    std::error_code error;
    fs::create_hard_link(history, kept, error);
    if (error) fs::copy_file(history, kept);
    // SQLite would apply the old file's journal to the new file.
    move_side_files(history, kept);
    if (move_into_place(rescued, history)) return kept;
    move_side_files(kept, history);
    fs::remove(kept, error);
    throw fs::filesystem_error("rename", std::make_error_code(std::errc::io_error));
}

} // namespace

Result<std::string> rescue_history(const fs::path& history) {
    std::error_code ignored;
    const fs::path file =
        fs::is_symlink(history, ignored) ? fs::weakly_canonical(history, ignored) : history;
    const fs::path temporary = fs::path(file) += ".rescue.part";
    std::string cause;
    try {
        std::string report = tr("The history was damaged.");
        {
            Database fresh = create_temporary_history(temporary);
            add_sentence(report, copy_readable_games(history, fresh));
            copy_drafts(file, fresh);
        }
        add_sentence(report, tr("The damaged file is kept as {}.",
                                utf8(replace_damaged_file(file, temporary))));
        return report;
    } catch (const DatabaseError& error) {
        // Translators: stands for {file} in a message, where the name is not known.
        cause = error.reason.about(tr("a file"));
    } catch (const fs::filesystem_error& error) {
        cause = error.code().message();
    }
    fs::remove(temporary, ignored);
    return file_error(history,
                      "{file} is damaged, and its rescue failed ({}). It was left as it is, and "
                      "the rescue will be tried again",
                      cause);
}

} // namespace trowel::store
