#include "model/history_model.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "store/history/history_export.hpp"
#include "store/io/csv.hpp"
#include "store/io/files.hpp"
#include "store/io/wall_clock.hpp"
#include "text/translate.hpp"

namespace trowel::model {

namespace fs = std::filesystem;
using store::Shelf;

namespace {

Shelf first_shelf_in_use(const std::vector<store::PastGame>& games) {
    for (const Shelf shelf : {Shelf::Records, Shelf::Imported, Shelf::Practice})
        if (!store::filtered(games, {shelf}).empty()) return shelf;
    return Shelf::Records;
}

Result<std::string> import_report(const Result<store::ImportSummary>& summary, bool stopped) {
    constexpr std::size_t failures_named = 3;
    if (!summary) return tl::unexpected(summary.error());
    std::string text = stopped ? tr("Stopped.") : "";
    add_sentence(text, summary->summary());
    for (std::size_t i = 0; i < std::min(summary->failures.size(), failures_named); ++i)
        text += "\n" + summary->failures[i].message;
    if (summary->failures.size() > failures_named)
        text += "\n" + tr("The command trowel history --import names them all.");
    if (summary->name_note) text += "\n" + summary->name_note->text(tr(code_page_setting));
    return summary->failures.empty() && !summary->name_note ? Result<std::string>(text)
                                                            : fail(text);
}

/// Runs `work` on a connection of its own, and passes on what the history has to tell the player.
template <class Work>
auto with_history(store::History history, tasks::Notices& notices, const Work& work) {
    auto result = work(history);
    for (std::string& notice : history.take_notices())
        notices.warn(std::move(notice));
    return result;
}

} // namespace

HistoryPage answer(PastGames all, HistoryQuery query) {
    HistoryPage page{std::move(all), std::move(query)};
    const std::vector<store::PastGame>& games = *page.all;
    store::Filter& filter = page.query.filter;
    if (page.query.view == HistoryView::Overview) {
        page.overview = store::overview_of(games, filter.category.value(), store::today());
        return page;
    }
    const bool summing = page.query.view == HistoryView::Statistics;
    if (summing && filter.shelf == Shelf::All) filter.shelf = first_shelf_in_use(games);
    page.categories = store::categories_of(store::filtered(games, {filter.shelf}));
    if (std::ranges::count(page.categories, filter.category) == 0) filter.category.reset();
    if (summing && !filter.category && !page.categories.empty())
        filter.category = page.categories.front();

    page.games = store::filtered(games, filter);
    if (summing) {
        page.statistics = store::statistics_of(page.games);
    } else {
        store::sort_games(page.games, page.query.key, page.query.descending, page.query.figure);
        page.imported_names = store::imported_names(games);
    }
    return page;
}

void HistoryModel::ask(const HistoryQuery& query) {
    const auto before = std::exchange(query_, query);
    if (!before)
        start_reading();
    else if (before != query)
        start_answering();
}

void HistoryModel::refresh() {
    best_times_day_.reset();
    figures_due_ = true;
    if (query_) start_reading();
}

const store::BestTimes* HistoryModel::best_times() {
    if (const Date today = store::today(); std::exchange(best_times_day_, today) != today)
        reading_best_.start([path = path_, today, &notices = notices_](const Control&) {
            return with_history(store::History(path), notices,
                                [&](store::History& history) { return history.best_times(today); });
        });
    return best_times_ ? &*best_times_ : nullptr;
}

void HistoryModel::set_player(const std::string& name) {
    if (player_ == name) return;
    player_ = name;
    if (query_) start_reading();
}

std::function<Result<Recording>()> HistoryModel::replay_loader(store::GameId id) const {
    return [path = path_, player = player_, id] { return store::History(path, player).replay(id); };
}

void HistoryModel::start_reading() {
    reading_.start([path = path_, player = player_, &notices = notices_](const Control&) {
        return with_history(store::History(path, player), notices,
                            std::mem_fn(&store::History::games))
            .map([](auto list) {
                return std::make_shared<const std::vector<store::PastGame>>(std::move(list));
            });
    });
}

void HistoryModel::close() {
    query_.reset();
    answering_.cancel();
    all_.reset();
    page_.reset();
    failure_.reset();
}

void HistoryModel::start_answering() {
    if (all_)
        answering_.start(
            [all = all_, query = *query_](const Control&) { return answer(all, query); });
}

// A history that cannot be written is reported by the saver.
void HistoryModel::complete_figures() {
    if (const auto gained = measuring_.take(); gained && gained->value_or(0) > 0 && query_)
        start_reading();
    if (measuring_.busy() || !std::exchange(figures_due_, false)) return;
    measuring_.start([path = path_, &notices = notices_](const Control& control) {
        return with_history(store::History(path), notices, [&](store::History& history) {
            return history.complete_figures(store::FigureDepth::Search, control);
        });
    });
}

void HistoryModel::update() {
    complete_figures();
    if (const auto read = reading_.take(); read && query_) {
        failure_ = *read ? std::nullopt : std::optional(read->error());
        all_ = read->value_or(nullptr);
        start_answering();
    }
    if (auto answered = answering_.take(); answered && *answered) page_ = std::move(**answered);
    // A history that cannot be read is reported by the saver and by the History screen.
    if (auto best = reading_best_.take(); best && *best) best_times_ = std::move(**best);
    if (const auto done = task_.take()) {
        *done ? notices_.confirm(**done) : notices_.warn(done->error().message);
        refresh();
    }
}

void HistoryModel::start_task(std::string_view name, Task work) {
    if (task_.busy())
        return notices_.refuse(tr("Another task on the history has to finish first."));
    task_name_ = name;
    task_.start([path = path_, player = player_, &notices = notices_,
                 work = std::move(work)](const Control& control) {
        return with_history(store::History(path, player), notices,
                            [&](auto& history) { return work(history, control); });
    });
}

void HistoryModel::import(std::vector<fs::path> paths, std::string code_page) {
    start_task(message("Importing"), [paths = std::move(paths), code_page = std::move(code_page)](
                                         auto& history, const Control& control) {
        const auto summary = history.import(paths, control, {code_page});
        return import_report(summary, control.stopped());
    });
}

void HistoryModel::restore(fs::path backup) {
    start_task(message("Restoring"),
               [backup = std::move(backup)](auto& history, const Control& control) {
                   const auto summary = history.restore(backup, control);
                   return import_report(summary, control.stopped());
               });
}

void HistoryModel::back_up(fs::path backup) {
    start_task(message("Backing up"), [backup = std::move(backup)](auto& history, const Control&) {
        return history.back_up(backup).map(
            [&] { return tr("Backed up to {}", store::utf8(backup)); });
    });
}

void HistoryModel::remove(std::vector<store::GameId> ids) {
    start_task(
        message("Deleting"), [ids = std::move(ids)](store::History& history, const Control&) {
            return history.remove(ids).and_then([&](auto missing) -> Result<std::string> {
                if (missing)
                    return fail(tr("The history has changed meanwhile, so nothing was deleted."));
                return trn("Deleted {} game.", "Deleted {} games.", std::ssize(ids));
            });
        });
}

void HistoryModel::claim(std::string name, bool claimed) {
    start_task(message("Claiming"),
               [name = std::move(name), claimed](store::History& history, const Control&) {
                   return history.claim(name, claimed).map([&](int games) {
                       return store::claim_report(games, claimed);
                   });
               });
}

void HistoryModel::export_list(fs::path file) {
    start_task(
        message("Exporting"),
        [file = std::move(file)](auto& history, const Control& control) -> Result<std::string> {
            std::ignore = history.complete_figures(store::FigureDepth::Replay, control);
            const auto games = history.games();
            if (!games) return tl::unexpected(games.error());
            const bool csv = formats::lower_case(store::utf8(file.extension())) == ".csv";
            std::string text = csv ? store::for_spreadsheets(store::csv_header()) : "";
            for (std::size_t done = 0; done < games->size(); ++done) {
                if (control.stopped()) return tr("Stopped. Nothing was exported.");
                control.report(static_cast<double>(done) / static_cast<double>(games->size()));
                text += (csv ? store::csv_line : store::json_line)((*games)[done]);
            }
            return store::write_file(file, text).map([&] {
                return trn("Exported {} game to {}", "Exported {} games to {}", std::ssize(*games),
                           store::utf8(file));
            });
        });
}

} // namespace trowel::model
