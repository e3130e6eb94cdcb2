#include "play/ledger.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "store/history/history_export.hpp"
#include "store/io/csv.hpp"
#include "store/io/files.hpp"
#include "store/io/game_files.hpp"
#include "text/counted.hpp"

namespace trowel::play {

namespace fs = std::filesystem;
using store::Shelf;

namespace {

Shelf first_shelf_in_use(const std::vector<store::PastGame>& games) {
    for (const Shelf shelf : {Shelf::Records, Shelf::Imported, Shelf::Practice})
        if (!store::filtered(games, {shelf}).empty()) return shelf;
    return Shelf::Records;
}

Ledger::Report intake_report(const Result<store::ImportSummary>& intake, bool stopped) {
    constexpr std::size_t failures_named = 3;
    if (!intake) return {intake.error().message, true};
    std::string text = (stopped ? "Stopped. " : "") + intake->summary();
    for (std::size_t i = 0; i < std::min(intake->failures.size(), failures_named); ++i)
        text += "\n" + intake->failures[i].message;
    if (intake->failures.size() > failures_named)
        text += "\nThe command trowel history --import names them all.";
    return {text, !intake->failures.empty()};
}

Ledger::Report written_report(const Result<void>& written, std::string success) {
    return written ? Ledger::Report{std::move(success)}
                   : Ledger::Report{written.error().message, true};
}

} // namespace

LedgerPage answer(PastGames all, LedgerQuery query) {
    store::Filter& filter = query.filter;
    if (query.statistics && filter.shelf == Shelf::All) filter.shelf = first_shelf_in_use(*all);
    auto categories = store::categories_of(store::filtered(*all, {filter.shelf}));
    if (std::ranges::count(categories, filter.category) == 0) filter.category.reset();
    if (query.statistics && !filter.category && !categories.empty())
        filter.category = categories.front();

    store::Selection games = store::filtered(*all, filter);
    store::Statistics statistics;
    if (query.statistics)
        statistics = store::statistics_of(games);
    else
        store::sort_games(games, query.key, query.descending);
    return {std::move(all), std::move(query), std::move(categories), std::move(games),
            std::move(statistics)};
}

void Ledger::ask(const LedgerQuery& query) {
    const auto before = std::exchange(query_, query);
    if (!before)
        refresh();
    else if (before != query)
        start_answering();
}

void Ledger::refresh() {
    if (!query_) return;
    reading_.start([path = path_](const Control&) {
        store::History history(path);
        auto games = history.games().map([](std::vector<store::PastGame> list) {
            return std::make_shared<const std::vector<store::PastGame>>(std::move(list));
        });
        return Reading{std::move(games), history.take_notices()};
    });
}

void Ledger::close() {
    query_.reset();
    answering_.cancel();
    all_.reset();
    page_.reset();
    failure_.reset();
}

void Ledger::start_answering() {
    if (all_)
        answering_.start(
            [all = all_, query = *query_](const Control&) { return answer(all, query); });
}

std::vector<Ledger::Report> Ledger::update() {
    if (auto read = reading_.take()) {
        for (std::string& notice : read->notices)
            reports_.push_back({std::move(notice), true});
        if (query_) {
            failure_ = read->games ? std::nullopt : std::optional(read->games.error());
            all_ = read->games.value_or(nullptr);
            start_answering();
        }
    }
    if (auto answered = answering_.take()) page_ = std::move(answered);
    if (const auto done = chore_.take()) {
        reports_.insert(reports_.end(), done->begin(), done->end());
        refresh();
    }
    return std::exchange(reports_, {});
}

std::string_view Ledger::chore() const {
    return chore_.busy() ? chore_name_ : "";
}

void Ledger::start_chore(std::string_view name, Chore work) {
    if (chore_.busy()) {
        reports_.push_back({fmt::format("{} has to finish first.", chore_name_), true});
        return;
    }
    chore_name_ = name;
    stop_chore_ = {};
    chore_.start(
        [path = path_, work = std::move(work), stop = stop_chore_](const Control& control) mutable {
            const std::stop_callback on_quit(control.stop, [&] { stop.request_stop(); });
            store::History history(path);
            std::vector reports{work(history, {stop.get_token(), control.progress})};
            for (std::string& notice : history.take_notices())
                reports.push_back({std::move(notice), true});
            return reports;
        });
}

void Ledger::import(std::vector<std::string> paths) {
    start_chore("Importing", [paths = std::move(paths)](auto& history, const Control& control) {
        const auto intake = history.import({paths.begin(), paths.end()}, control);
        return intake_report(intake, control.stopped());
    });
}

void Ledger::restore(fs::path backup) {
    start_chore("Restoring", [backup = std::move(backup)](auto& history, const Control& control) {
        const auto intake = history.restore(backup, control);
        return intake_report(intake, control.stopped());
    });
}

void Ledger::back_up(fs::path backup) {
    start_chore("Backing up", [backup = std::move(backup)](auto& history, const Control&) {
        return written_report(history.back_up(backup), "Backed up to " + backup.string());
    });
}

void Ledger::save_game(fs::path file, Recording game) {
    start_chore("Saving", [file = std::move(file), game = std::move(game)](auto&, const Control&) {
        return written_report(store::save_game(file, game), "Saved " + file.string());
    });
}

void Ledger::export_list(fs::path file) {
    start_chore("Exporting", [file = std::move(file)](auto& history, const Control& control) {
        const auto games = history.games();
        if (!games) return Report{games.error().message, true};
        const bool csv = formats::lower_case(file.extension().string()) == ".csv";
        std::string text = csv ? store::for_spreadsheets(store::csv_header()) : "";
        for (std::size_t done = 0; done < games->size(); ++done) {
            if (control.stopped()) return Report{"Stopped. Nothing was exported."};
            control.report(static_cast<double>(done) / static_cast<double>(games->size()));
            text += (csv ? store::csv_line : store::json_line)((*games)[done]);
        }
        return written_report(store::write_file(file, text),
                              fmt::format("Exported {} to {}",
                                          counted(std::ssize(*games), "game", "games"),
                                          file.string()));
    });
}

} // namespace trowel::play
