#include <memory>

#include <fmt/format.h>

#include "cli/command.hpp"
#include "cli/progress_bar.hpp"
#include "formats/text.hpp"
#include "game/describe.hpp"
#include "store/history/history.hpp"
#include "store/history/history_export.hpp"
#include "store/io/game_files.hpp"

namespace trowel::cli {

namespace {

struct HistoryOptions {
    std::vector<std::string> imports;
    store::OpenOptions opening;
    std::string restore;
    std::string backup;
    std::optional<int> game;
    std::string save_as;
    bool csv = false;
    bool json = false;
};

void print_history_table(const std::vector<store::PastGame>& games) {
    if (games.empty()) return note("No games yet.");
    constexpr auto columns = "{:>6}  {:<20}  {:<30}  {:<10}  {:>9}  {:>5}  {:>5}  {:<11}  {}";
    const auto print_row = [](const std::string& row) {
        fmt::print("{}\n", row.substr(0, row.find_last_not_of(' ') + 1));
    };
    print_row(fmt::format(columns, "Id", "Date", "Game", "Result", "Time", "3BV", "3BV/s", "Note",
                          "Player"));
    for (const store::PastGame& game : games) {
        const auto speed = game.figures.bbbv_per_second();
        print_row(fmt::format(columns, static_cast<std::int64_t>(game.id),
                              game.played_at ? iso_date(*game.played_at) : "",
                              game.category.title(), name_of(game.figures.outcome),
                              describe(game.figures.time), game.figures.bbbv,
                              speed ? fmt::format("{:.2f}", *speed) : "", game.remark(),
                              formats::printable(game.player)));
    }
}

Exit list_history(store::History& history, const HistoryOptions& options) {
    const auto games = history.games();
    if (!games) return complain(games.error(), Exit::Failed);
    if (!options.csv && !options.json) {
        print_history_table(*games);
        return Exit::Done;
    }
    if (options.csv) fmt::print("{}", store::csv_header());
    for (const store::PastGame& game : *games)
        fmt::print("{}", options.csv ? store::csv_line(game) : store::json_line(game));
    return Exit::Done;
}

template <class Work>
Exit add_games(const std::string& label, const Work& work) {
    ProgressBar bar(label);
    const Result<store::ImportSummary> summary =
        work({.progress = [&](double done) { bar.show(done); }});
    bar.clear();
    if (!summary) return complain(summary.error(), Exit::Failed);
    for (const Error& failure : summary->failures)
        complain(failure);
    if (summary->name_note) complain({summary->name_note->text("--code-page")});
    note(summary->summary());
    return summary->failures.empty() ? Exit::Done : Exit::BadInput;
}

Exit save_past_game(store::History& history, const HistoryOptions& options) {
    if (!options.game || options.save_as.empty())
        return complain({"--game and --save go together"});
    const auto saved =
        history.replay(store::GameId{*options.game}).and_then([&](const Recording& game) {
            return store::save_game(options.save_as, game);
        });
    return saved ? Exit::Done : complain(saved.error());
}

Exit use_history(store::History& history, const HistoryOptions& options) {
    if (options.csv && options.json) return complain({"Choose either --csv or --json"});
    if (options.game || !options.save_as.empty()) return save_past_game(history, options);

    if (!options.backup.empty())
        if (const auto allowed = history.check_backup_target(options.backup); !allowed)
            return complain(allowed.error());

    Exit status = Exit::Done;
    const auto keep_worst = [&](Exit step) {
        if (status != Exit::Failed && step != Exit::Done) status = step;
    };
    if (!options.restore.empty())
        keep_worst(add_games("Restoring", [&](const Control& control) {
            return history.restore(options.restore, control);
        }));
    if (!options.imports.empty())
        keep_worst(add_games("Importing", [&](const Control& control) {
            return history.import({options.imports.begin(), options.imports.end()}, control,
                                  options.opening);
        }));
    if (!options.backup.empty())
        if (const auto written = history.back_up(options.backup); !written)
            keep_worst(complain(written.error(), Exit::Failed));

    const bool has_task =
        !options.restore.empty() || !options.imports.empty() || !options.backup.empty();
    if (status != Exit::Failed && (!has_task || options.csv || options.json))
        keep_worst(list_history(history, options));
    return status;
}

Exit run_history(const HistoryOptions& options) {
    store::History history;
    const Exit status = use_history(history, options);
    for (const std::string& notice : history.take_notices())
        complain({notice});
    return status;
}

} // namespace

void add_history(Command program) {
    const auto options = std::make_shared<HistoryOptions>();
    Command command = program.subcommand("history", "List, export, import and back up past games");
    command.flag("--csv", options->csv, "List the games as CSV");
    command.flag("--json", options->json, "List the games as one JSON object a line");
    command.texts("--import", options->imports, "Add these replays, and those in these folders");
    command.code_page(options->opening.code_page);
    command.text("--backup", options->backup, "Copy the whole history to this file");
    command.text("--restore", options->restore, "Add the games of this backup");
    command.number("--game", options->game, {1, INT32_MAX}, "With --save: the id of a game");
    command.text("--save", options->save_as, "Write that game to this file, by its extension");
    command.on_run([options] { return run_history(*options); });
}

} // namespace trowel::cli
