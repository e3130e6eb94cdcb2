#include "store/history/history.hpp"

#include <algorithm>
#include <thread>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "formats/trowel_file.hpp"
#include "store/history/history_schema.hpp"
#include "store/history/salvage.hpp"
#include "store/io/files.hpp"
#include "text/translate.hpp"

namespace trowel::store {

namespace fs = std::filesystem;

namespace {

/// Trowel cannot read .mvr replays, but an import should say that it left them out.
bool is_named_as_game(const std::string& name) {
    return formats::format_named(name) || formats::lower_case(name).ends_with(".mvr");
}

/// The files below a folder that are named as games, in order. Links to folders are not followed.
void add_files_below(const fs::path& top, std::vector<fs::path>& files, ImportSummary& summary,
                     const Control& control) {
    const auto first = std::ssize(files);
    for (std::vector<fs::path> folders{top}; !folders.empty() && !control.stopped();) {
        const fs::path folder = std::move(folders.back());
        folders.pop_back();
        std::error_code error;
        std::error_code ignored;
        for (fs::directory_iterator entry(folder, error); !error && entry != end(entry);
             entry.increment(error)) {
            const std::string name = utf8(entry->path().filename());
            // macOS leaves a "._" file beside each real one on foreign disks and in archives.
            if (entry->is_directory(ignored) && !entry->is_symlink(ignored))
                folders.push_back(entry->path());
            else if (is_named_as_game(name) && !name.starts_with("._") &&
                     entry->is_regular_file(ignored))
                files.push_back(entry->path());
        }
        if (error)
            summary.failures.push_back(
                file_error(folder, "{file} cannot be read: {}", error.message()).value());
    }
    std::sort(files.begin() + first, files.end());
}

/// Empty for a file that holds no game, which `summary` then counts.
std::optional<GameRow> row_from(Result<Opened> opened, ImportSummary& summary) {
    if (!opened) {
        summary.failures.push_back(opened.error());
        return std::nullopt;
    }
    if (!opened->is_board() && !std::holds_alternative<Recording>(opened->content) &&
        !std::holds_alternative<MineFile>(opened->content)) {
        summary.failures.push_back(opened->game().error());
        return std::nullopt;
    }
    Recording* game = std::get_if<Recording>(&opened->content);
    if (game == nullptr || game->inputs.empty()) {
        ++summary.boards;
        return std::nullopt;
    }
    if (!summary.name_note) summary.name_note = opened->note;
    game->origin = Origin::Imported;
    return GameRow(*game);
}

bool is_trowel_history(const fs::path& path) {
    try {
        // Frozen, so that nothing is created beside another program's database.
        Database database(path, Database::Access::ReadFrozen);
        return schema_version(database) > 0;
    } catch (const DatabaseError&) {
        return false;
    }
}

/// Writes to `temporary`. Its errors name `backup`.
Result<void> copy_all_games(HistoryFile& history, const fs::path& temporary,
                            const fs::path& backup) {
    try {
        Database copy = create_temporary_history(temporary);
        for (std::int64_t last = 0;;) {
            std::vector<GameRow> batch;
            std::vector<Deletion> deletions;
            auto read = history.read([&](Database& database) {
                batch = select_batch(database, GameId{last + 1});
                if (batch.empty()) deletions = select_deletions(database);
            });
            if (!deletions.empty()) apply_deletions(copy, deletions);
            if (std::error_code ignored; read && !fs::exists(history.path(), ignored))
                return fail(tr("There are no games to back up yet."));
            if (!read || batch.empty()) return read;
            write_batch(copy, batch);
            last = static_cast<std::int64_t>(batch.back().summary.id);
        }
    } catch (const DatabaseError& error) {
        return file_error(backup, error.reason);
    }
}

} // namespace

std::string ImportSummary::summary() const {
    std::string text = trn("Added {} game.", "Added {} games.", added);
    if (replays_restored > 0)
        add_sentence(text, trn("Restored {} replay.", "Restored {} replays.", replays_restored));
    if (duplicates > 0)
        add_sentence(text, trn("Skipped {} duplicate.", "Skipped {} duplicates.", duplicates));
    if (boards > 0)
        add_sentence(text, trn("Skipped {} board without a game.",
                               "Skipped {} boards without a game.", boards));
    if (!failures.empty())
        add_sentence(
            text, trn("Could not read {} file.", "Could not read {} files.", std::ssize(failures)));
    return text;
}

std::string claim_report(int games, bool claimed) {
    if (claimed)
        return trn("Your records now include {} imported game.",
                   "Your records now include {} imported games.", games);
    return trn("Your records now leave out {} imported game.",
               "Your records now leave out {} imported games.", games);
}

Result<std::vector<PastGame>> History::games() {
    std::vector<PastGame> games;
    return file_.read([&](Database& database) { games = select_games(database); }).map([&] {
        for (PastGame& game : games)
            if (game.origin != Origin::Imported && game.player.empty()) game.player = player_;
        return std::move(games);
    });
}

Result<BestTimes> History::best_times(Date today) {
    BestTimes best{.daily = {today}};
    return file_.read([&](Database& database) { best = select_best_times(database, today); })
        .map([&] { return std::move(best); });
}

bool History::exists() const {
    std::error_code error;
    return fs::exists(file_.path(), error) || error;
}

Result<std::optional<GameId>> History::remove(std::span<const GameId> ids) {
    std::optional<GameId> missing;
    if (!exists()) return ids.empty() ? missing : ids.front();
    return file_.write([&](Database& database) { missing = delete_games(database, ids); }).map([&] {
        return missing;
    });
}

Result<int> History::claim(const std::string& name, bool claimed) {
    int games = 0;
    if (!exists()) return games;
    const auto written = file_.write([&](Database& database) {
        database.transaction([&] { games = set_claimed(database, name, claimed); });
    });
    return written.map([&] {
        complete_backup();
        return games;
    });
}

void History::complete_backup(const Control& control) {
    // The pause lets a waiting save take the lock.
    while (!control.stopped() && file_.extend_backup())
        std::this_thread::sleep_for(Millis{5});
}

Result<Recording> History::replay(GameId id) {
    std::string bytes;
    bool listed = false;
    const auto read = file_.read([&](Database& database) {
        bytes = select_replay(database, id);
        listed = database.value("SELECT 1 FROM games WHERE id = ?", id).has_value();
    });
    if (!read) return tl::unexpected(read.error());
    if (!listed) return fail(tr("That game is no longer in the history."));
    if (bytes.empty())
        return fail(tr("That game's replay was lost when the history was damaged. Restoring a "
                       "backup that has the game brings it back."));
    return formats::read_trowel(bytes, tr("That game")).map([&](Recording game) {
        if (game.origin != Origin::Imported && game.player.empty()) game.player = player_;
        return game;
    });
}

Result<void> History::add_games(std::size_t count,
                                const std::function<std::optional<GameRow>(std::size_t)>& row_at,
                                ImportSummary& summary, const Control& control) {
    for (std::size_t next = 0; next < count && !control.stopped();) {
        std::vector<GameRow> batch;
        for (; next < count && !is_full_batch(batch) && !control.stopped(); ++next) {
            if (auto row = row_at(next)) batch.push_back(std::move(*row));
            control.report(static_cast<double>(next + 1) / static_cast<double>(count));
        }
        std::vector<Insertion> results;
        auto stored = file_.write([&](Database& database) {
            results.clear();
            database.transaction([&] {
                for (const GameRow& row : batch)
                    results.push_back(insert_if_new(database, row));
            });
        });
        if (!stored) return stored;
        for (const Insertion result : results)
            ++(result == Insertion::Added       ? summary.added
               : result == Insertion::Duplicate ? summary.duplicates
                                                : summary.replays_restored);
    }
    complete_backup(control);
    return {};
}

Result<ImportSummary> History::import(const std::vector<fs::path>& paths, const Control& control,
                                      const OpenOptions& options) {
    ImportSummary summary;
    std::vector<fs::path> files;
    for (const fs::path& given : paths) {
        const fs::path path = named_path(utf8(given));
        std::error_code ignored;
        if (fs::is_directory(path, ignored))
            add_files_below(path, files, summary, control);
        else
            files.push_back(path);
    }

    std::vector<std::string> names(files.size());
    std::ranges::transform(files, names.begin(), utf8);
    BatchOpener opener(options);
    names = opener.each_game(names);
    const auto row_at = [&](std::size_t index) {
        return row_from(opener.open(names[index]), summary);
    };
    return add_games(names.size(), row_at, summary, control).map([&] { return summary; });
}

Result<void> History::check_backup_target(const fs::path& backup) const {
    if (is_part_of_database(backup, file_.path()) ||
        is_part_of_database(backup, automatic_backup_path(file_.path())))
        return file_error(backup, "{file} is part of the history itself");
    std::error_code ignored;
    if (!fs::exists(backup, ignored) || fs::file_size(backup, ignored) == 0) return {};
    if (fs::is_regular_file(backup, ignored) && is_trowel_history(backup)) return {};
    return file_error(backup,
                      "{file} exists and is not a backup of this Trowel, so it was left alone");
}

Result<void> History::back_up(const fs::path& backup) {
    if (auto allowed = check_backup_target(backup); !allowed) return allowed;
    std::error_code ignored;
    const int rescues_before = file_.rescues();
    const fs::path temporary = temporary_beside(backup);
    auto copied = copy_all_games(file_, temporary, backup);
    if (copied && file_.rescues() > rescues_before && is_larger_than(backup, 0))
        copied = file_error(backup, "{file} was left alone, because the history was damaged and "
                                    "this backup may have what was lost. Restore it first");
    if (!copied) {
        fs::remove(temporary, ignored);
        return copied;
    }
    // SQLite would apply the old backup's journal to the new one.
    for (const char* suffix : sqlite_side_files)
        fs::remove(fs::path(backup) += suffix, ignored);
    return move_into_place(temporary, backup);
}

Result<ImportSummary> History::restore(const fs::path& backup, const Control& control) {
    ImportSummary summary;
    const auto failed = [&](const tl::unexpected<Error>& failure) {
        summary.failures.push_back(failure.value());
        return summary;
    };
    if (is_part_of_database(backup, file_.path()))
        return failed(file_error(backup, "{file} is part of the history itself"));
    if (std::error_code ignored; !fs::is_regular_file(backup, ignored))
        return failed(file_error(backup, "{file} is not a file"));
    try {
        Database database = open_for_reading(backup);
        if (schema_version(database) == 0) return failed(file_error(backup, "{file} is empty"));
        Salvage source(std::move(database));
        int games_read = 0;
        int without_replay = 0;
        const auto row_at = [&](std::size_t index) {
            auto row = source.read(source.ids()[index]);
            if (!row) return row;
            row->summary.id = {};
            ++games_read;
            without_replay += row->replay.empty() ? 1 : 0;
            return row;
        };
        return add_games(source.ids().size(), row_at, summary, control).map([&] {
            if (!source.found_damage() || control.stopped()) return summary;
            auto damage = file_error(backup, "{file} is damaged");
            add_sentence(damage.value().message,
                         source.describe_losses(games_read, without_replay, source.deletions()));
            return failed(damage);
        });
    } catch (const DatabaseError& error) {
        const bool damaged = error.cause == DatabaseError::Cause::Damaged;
        return failed(damaged ? file_error(backup, "{file} is damaged, or is not a Trowel history")
                              : file_error(backup, error.reason));
    }
}

} // namespace trowel::store
