#include "store/history/game_rows.hpp"

#include <algorithm>

#include "formats/bytes.hpp"
#include "formats/dates.hpp"
#include "formats/digest.hpp"
#include "formats/formats.hpp"
#include "formats/layouts.hpp"
#include "formats/trowel_file.hpp"
#include "rules/names.hpp"

namespace trowel::store {

namespace {

constexpr std::string_view summary_columns =
    "id, played_at, mode, rows, cols, chosen_mines, no_guess, cascades, mines, origin, assisted, "
    "hints, counts_as, outcome, time_ms, bbbv, bbbv_solved, openings, islands, left_clicks, "
    "right_clicks, chords, player";

std::int64_t digest_of(const formats::ByteWriter& content) {
    return static_cast<std::int64_t>(formats::short_digest(content.bytes()));
}

std::optional<std::int64_t> unix_milliseconds(std::optional<Timestamp> moment) {
    return moment ? std::optional(moment->time_since_epoch().count()) : std::nullopt;
}

template <class Enum>
Enum checked_enum(std::int64_t stored) {
    if (stored < 0 || stored >= std::ssize(names_of<Enum>))
        throw DatabaseError(DatabaseError::Cause::Damaged, "is damaged");
    return static_cast<Enum>(stored);
}

PastGame summary_from(Statement& row) {
    PastGame game{.id = row.number<GameId>()};
    if (const auto at = row.nullable()) game.played_at = formats::unix_time(*at);
    game.category = {checked_enum<Mode>(row.number()),
                     {row.number<int>(), row.number<int>()},
                     std::optional<int>(row.nullable()),
                     row.number<bool>(),
                     row.number<bool>()};
    game.mines = row.number<int>();
    game.origin = checked_enum<Origin>(row.number());
    game.assisted = row.number<bool>();
    game.hints = row.number<int>();
    if (const auto counts_as = row.nullable()) game.counts_as = checked_enum<Outcome>(*counts_as);
    game.figures = {checked_enum<Outcome>(row.number()),
                    Millis{row.number()},
                    row.number<int>(),
                    row.number<int>(),
                    row.number<int>(),
                    row.number<int>(),
                    {row.number<int>(), row.number<int>(), row.number<int>()}};
    game.player = row.bytes();
    return game;
}

/// Without an id the game gets a new one.
GameId write_row(Database& database, const GameRow& row, std::optional<GameId> id,
                 std::optional<Outcome> counts_as) {
    const PastGame& game = row.summary;
    const Category& kind = game.category;
    const Figures& figures = game.figures;
    database.run(fmt::format("INSERT OR REPLACE INTO games (identity, fingerprint, {}) VALUES "
                             "(?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?,?)",
                             summary_columns),
                 row.identity, row.fingerprint, id, unix_milliseconds(game.played_at), kind.mode,
                 kind.size.rows, kind.size.cols, kind.mines, kind.no_guess, kind.cascade,
                 game.mines, game.origin, game.assisted, game.hints, counts_as, figures.outcome,
                 figures.time.count(), figures.bbbv, figures.bbbv_solved, figures.openings,
                 figures.islands, figures.clicks.left, figures.clicks.right, figures.clicks.chords,
                 game.player);
    const GameId stored{*database.value("SELECT last_insert_rowid()")};
    database.run("INSERT OR REPLACE INTO replays VALUES (?, ?)", stored, Blob{row.replay});
    return stored;
}

std::optional<PastGame> select_by_identity(Database& database, std::int64_t identity) {
    Statement row = database.query(
        fmt::format("SELECT {} FROM games WHERE identity = ?", summary_columns), identity);
    return row.next_row() ? std::optional(summary_from(row)) : std::nullopt;
}

/// Walks a history one game at a time, so that a bad page costs only the games on it.
class ReplayCursor {
public:
    explicit ReplayCursor(Database& database) : database_(&database) {}

    [[nodiscard]] std::int64_t id() const { return id_; }
    [[nodiscard]] int unreadable() const { return unreadable_; }

    std::optional<GameRow> next() {
        constexpr int most_failures_in_a_row = 10'000;
        for (int failures = 0; failures < most_failures_in_a_row && id_ < INT64_MAX; ++failures) {
            try {
                Statement row = database_->query(
                    "SELECT id, game FROM replays WHERE id >= ? ORDER BY id LIMIT 1", ++id_);
                const bool found = row.next_row();
                const auto game = found ? read(row) : std::nullopt;
                if (found && !game) continue;
                unreadable_ += failures;
                return game;
            } catch (const DatabaseError& error) {
                if (error.cause != DatabaseError::Cause::Damaged) throw;
            }
        }
        ++unreadable_;
        return std::nullopt;
    }

private:
    std::optional<GameRow> read(Statement& row) {
        id_ = std::max(id_, row.number());
        const auto game = formats::read_trowel(row.bytes());
        if (!game) return std::nullopt;
        GameRow copy(*game);
        if (game->origin == Origin::Dealt && game->assisted && counted_as_loss())
            copy.summary.counts_as = Outcome::Lost;
        return copy;
    }

    bool counted_as_loss() {
        try {
            return database_->value("SELECT counts_as = ? FROM games WHERE id = ?", Outcome::Lost,
                                    id_) == 1;
        } catch (const DatabaseError&) {
            return false; // The game itself is whole, and worth more than this detail.
        }
    }

    Database* database_;
    std::int64_t id_ = 0;
    int unreadable_ = 0;
};

} // namespace

GameRow::GameRow(const Recording& game, const Figures& figures)
    : summary{.played_at = game.played_at,
              .category = Category::of(game.rules),
              .mines = game.layout.mines(),
              .origin = game.origin,
              .assisted = game.assisted,
              .hints = game.hints,
              .figures = figures,
              .player = game.player},
      replay(formats::write_trowel(game)) {
    if (game.origin == Origin::Dealt && !game.assisted) summary.counts_as = figures.outcome;

    formats::ByteWriter board;
    board.u16(game.layout.size().rows);
    board.u16(game.layout.size().cols);
    board.append(formats::bitmap_of(game.layout));

    // Only what every format preserves.
    formats::ByteWriter play = board;
    play.u64(figures.time.count());
    for (const int figure : {static_cast<int>(figures.outcome), figures.bbbv_solved,
                             figures.clicks.left, figures.clicks.right, figures.clicks.chords})
        play.u32(figure);
    play.append(game.player);
    fingerprint = digest_of(play);

    // Two quick games on a tiny board can look the same, but differ in their start or their seed.
    board.append(game.code);
    board.u64(unix_milliseconds(game.played_at).value_or(fingerprint));
    identity = game.origin == Origin::Imported ? fingerprint : digest_of(board);
}

bool insert_if_new(Database& database, const GameRow& row) {
    const bool imported = row.summary.origin == Origin::Imported;
    if (database.value(imported ? "SELECT 1 FROM games WHERE fingerprint = ?"
                                : "SELECT 1 FROM games WHERE identity = ?",
                       row.identity))
        return false;
    write_row(database, row, std::nullopt, row.summary.counts_as);
    return true;
}

PastGame insert_played(Database& database, const GameRow& row) {
    const auto earlier = select_by_identity(database, row.identity);
    if (earlier && earlier->counts_as == Outcome::Won) return *earlier;
    PastGame stored = row.summary;
    if (earlier) stored.counts_as = earlier->counts_as;
    stored.id = write_row(database, row, earlier ? std::optional(earlier->id) : std::nullopt,
                          stored.counts_as);
    return stored;
}

std::vector<PastGame> select_games(Database& database) {
    std::vector<PastGame> games;
    Statement rows =
        database.query(fmt::format("SELECT {} FROM games ORDER BY id", summary_columns));
    while (rows.next_row())
        games.push_back(summary_from(rows));
    std::ranges::sort(games, {},
                      [](const PastGame& game) { return std::pair(game.played_at, game.id); });
    return games;
}

std::optional<Millis> select_best_other_time(Database& database, const PastGame& game) {
    const Category& kind = game.category;
    return std::optional<Millis>(database.value(
        "SELECT time_ms FROM games WHERE mode = ? AND rows = ? AND cols = ? AND counts_as = ? AND "
        "chosen_mines IS ? AND no_guess = ? AND cascades = ? AND id != ? ORDER BY time_ms LIMIT 1",
        kind.mode, kind.size.rows, kind.size.cols, Outcome::Won, kind.mines, kind.no_guess,
        kind.cascade, game.id));
}

CopyCount copy_games(Database& from, Database& to, const Control& control) {
    constexpr std::size_t games_in_a_transaction = 200;
    double last_id = 1;
    try {
        last_id = static_cast<double>(from.value("SELECT max(id) FROM replays").value_or(1));
    } catch (const DatabaseError&) {
        control.report(0); // Only the progress is lost.
    }
    CopyCount count;
    ReplayCursor cursor(from);
    for (bool more = true; more && !control.stopped();) {
        std::vector<GameRow> batch;
        while (more && batch.size() < games_in_a_transaction) {
            auto row = cursor.next();
            more = row.has_value();
            if (row) batch.push_back(std::move(*row));
        }
        to.transaction([&] {
            for (const GameRow& row : batch)
                ++(insert_if_new(to, row) ? count.added : count.duplicates);
        });
        control.report(std::min(static_cast<double>(cursor.id()) / last_id, 1.0));
    }
    count.unreadable = cursor.unreadable();
    return count;
}

} // namespace trowel::store
