#include "store/history/history.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/trowel_file.hpp"
#include "store/history/game_rows.hpp"
#include "store/history/history_schema.hpp"
#include "store/io/files.hpp"
#include "store/io/game_files.hpp"
#include "text/counted.hpp"

namespace trowel::store {

namespace fs = std::filesystem;

namespace {

/// The files below a folder that are named as games, in order. Links to folders are not followed.
void add_files_below(const fs::path& top, std::vector<fs::path>& files, ImportSummary& intake,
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
            else if (formats::format_named(name) && !name.starts_with("._") &&
                     entry->is_regular_file(ignored))
                files.push_back(entry->path());
        }
        if (error)
            intake.failures.push_back(
                file_error(folder, "cannot be read: " + error.message()).value());
    }
    std::sort(files.begin() + first, files.end());
}

/// Empty for a board or a position.
Result<std::optional<GameRow>> row_from_file(const fs::path& file) {
    const auto source = open_file(file);
    if (!source) return tl::unexpected(source.error());
    if (std::holds_alternative<MineFile>(source->content)) return std::nullopt;
    return source->game().map([](Recording game) {
        game.origin = Origin::Imported;
        return game.inputs.empty() ? std::nullopt : std::optional(GameRow(game));
    });
}

bool holds_something_else(const fs::path& path) {
    const auto start = read_start(path, 16);
    return start && !start->empty() && !start->starts_with("SQLite format 3");
}

} // namespace

std::string ImportSummary::summary() const {
    std::string text = fmt::format("Added {}.", counted(added, "game", "games"));
    if (duplicates > 0)
        text += fmt::format(" Skipped {}.", counted(duplicates, "duplicate", "duplicates"));
    if (boards > 0)
        text += fmt::format(" Skipped {} without a game.", counted(boards, "board", "boards"));
    if (!failures.empty())
        text += fmt::format(" Could not read {}.", counted(std::ssize(failures), "file", "files"));
    return text;
}

Result<std::vector<PastGame>> History::games() {
    std::vector<PastGame> games;
    return file_.read([&](Database& database) { games = select_games(database); }).map([&] {
        return std::move(games);
    });
}

Result<Recording> History::replay(GameId id) {
    Result<Recording> game = fail("is no longer in the history");
    const auto read = file_.read([&](Database& database) {
        Statement row = database.query("SELECT game FROM replays WHERE id = ?", id);
        if (row.next_row()) game = formats::read_trowel(row.bytes());
    });
    if (!read) return tl::unexpected(read.error());
    if (!game) return fail("That game " + game.error().message);
    return game;
}

Result<ImportSummary> History::import(const std::vector<fs::path>& paths, const Control& control) {
    ImportSummary intake;
    std::vector<fs::path> files;
    for (const fs::path& path : paths) {
        std::error_code ignored;
        if (fs::is_directory(path, ignored))
            add_files_below(path, files, intake, control);
        else
            files.push_back(path);
    }

    // Short transactions, so that a game being played can be saved in between.
    constexpr std::size_t bytes_in_a_transaction = 2 << 20;
    for (std::size_t next = 0; next < files.size() && !control.stopped();) {
        std::vector<GameRow> batch;
        for (std::size_t bytes = 0;
             next < files.size() && bytes < bytes_in_a_transaction && !control.stopped(); ++next) {
            auto row = row_from_file(files[next]);
            if (!row)
                intake.failures.push_back(row.error());
            else if (!*row)
                ++intake.boards;
            else
                bytes += batch.emplace_back(std::move(**row)).replay.size();
            control.report(static_cast<double>(next + 1) / static_cast<double>(files.size()));
        }
        int added = 0;
        const auto stored = file_.write([&](Database& database) {
            added = 0;
            database.transaction([&] {
                for (const GameRow& row : batch)
                    added += insert_if_new(database, row) ? 1 : 0;
            });
        });
        if (!stored) return tl::unexpected(stored.error());
        intake.added += added;
        intake.duplicates += static_cast<int>(batch.size()) - added;
    }
    return intake;
}

Result<void> History::back_up(const fs::path& backup) {
    std::error_code error;
    if (is_part_of_database(backup, file_.path()))
        return file_error(backup, "is part of the history itself");
    if (holds_something_else(backup))
        return file_error(backup, "exists and is no backup, so it was left alone");
    const fs::path draft = temporary_beside(fs::absolute(backup));
    Result<void> written = fail("There are no games to back up yet.");
    const auto read = file_.read([&](Database& database) {
        try {
            fs::remove(draft, error);
            database.run("VACUUM INTO ?", utf8(draft));
            written = move_into_place(draft, backup);
        } catch (const DatabaseError& fault) {
            if (fault.cause == DatabaseError::Cause::Damaged) throw;
            written = file_error(backup, fault.what());
        }
    });
    fs::remove(draft, error);
    return read ? written : read;
}

Result<ImportSummary> History::restore(const fs::path& backup, const Control& control) {
    const auto refused = [&](std::string_view why) {
        return ImportSummary{.failures = {file_error(backup, why).value()}};
    };
    if (is_part_of_database(backup, file_.path())) return refused("is part of the history itself");
    std::optional<Database> source;
    try {
        if (std::error_code ignored; !fs::is_regular_file(backup, ignored))
            return refused("is not a file");
        if (schema_version(source.emplace(open_for_reading(backup))) == 0)
            return refused("is empty");
    } catch (const DatabaseError& error) {
        const bool damaged = error.cause == DatabaseError::Cause::Damaged;
        return refused(damaged ? "is damaged, or is not a Trowel history" : error.what());
    }

    CopyCount count;
    return file_.write([&](Database& database) { count = copy_games(*source, database, control); })
        .map([&] {
            ImportSummary intake =
                count.unreadable > 0
                    ? refused("is damaged, and some of its games could not be read")
                    : ImportSummary{};
            intake.added = count.added;
            intake.duplicates = count.duplicates;
            return intake;
        });
}

} // namespace trowel::store
