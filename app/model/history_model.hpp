// The history as the window sees it. Reading, sorting, importing and the like all happen on other
// threads, and a long task goes on while the player returns to the game.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "store/history/history.hpp"
#include "store/history/overview.hpp"
#include "tasks/job.hpp"
#include "text/translate.hpp"

namespace trowel::model {

/// Where the window lets the player choose a code page, for NameNote::text.
inline constexpr std::string_view code_page_setting =
    message("“Code page of names in replays” in Preferences");

enum class HistoryView : std::uint8_t {
    /// The filter's category has the rules that the player uses for Classic.
    Overview,
    /// Sums up one shelf and one category, choosing either if the filter's has no games.
    Statistics,
    List,
};

struct HistoryQuery {
    store::Filter filter;
    HistoryView view = HistoryView::Statistics;
    store::SortKey key = store::SortKey::Date;
    bool descending = true;
    /// The list's last column of figures.
    const FigureRow* figure = figure_named("ioe");

    friend bool operator==(const HistoryQuery&, const HistoryQuery&) = default;
};

using PastGames = std::shared_ptr<const std::vector<store::PastGame>>;

struct HistoryPage {
    /// Owns what the rest points to.
    PastGames all;
    /// As it was answered.
    HistoryQuery query;
    /// Those on the shelf.
    std::vector<store::Category> categories;
    store::Selection games;
    store::Statistics statistics;
    store::Overview overview;
    /// Of the whole history, for the list.
    std::vector<store::ImportedName> imported_names;
};

HistoryPage answer(PastGames all, HistoryQuery query);

class HistoryModel {
public:
    HistoryModel(std::filesystem::path history, tasks::Background& background)
        : path_(std::move(history)),
          notices_(background.notices),
          reading_(background),
          answering_(background),
          task_(background),
          reading_best_(background),
          measuring_(background) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// The last page stays until the new one is ready.
    void ask(const HistoryQuery& query);
    /// The history has changed: reads it again for the page being shown, and for best_times().
    void refresh();
    /// Frees the memory.
    void close();
    /// Null until the first answer.
    [[nodiscard]] const HistoryPage* page() const { return page_ ? &*page_ : nullptr; }
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

    /// Null until they have been read, which the first call starts in the background.
    const store::BestTimes* best_times();
    /// The name for the player's own games that were stored without one.
    void set_player(const std::string& name);
    /// For another thread.
    [[nodiscard]] std::function<Result<Recording>()> replay_loader(store::GameId id) const;

    // One task at a time: these only say so while another runs.
    void import(std::vector<std::filesystem::path> paths, std::string code_page);
    void restore(std::filesystem::path backup);
    void back_up(std::filesystem::path backup);
    void remove(std::vector<store::GameId> ids);
    void claim(std::string name, bool claimed);
    /// As CSV, or as JSON lines if the extension says so.
    void export_list(std::filesystem::path file);

    /// Such as "Importing"; empty if none is running.
    [[nodiscard]] std::string_view task() const {
        return task_.busy() ? translation_of(task_name_) : "";
    }
    [[nodiscard]] double task_progress() const { return task_.progress(); }
    void stop_task() { task_.stop(); }

    /// Call it once a frame.
    void update();

private:
    /// Gives what to tell the player. An error is shown as a warning.
    using Task = std::function<Result<std::string>(store::History&, const Control&)>;

    void start_task(std::string_view name, Task work);
    void start_reading();
    void start_answering();
    void complete_figures();

    std::filesystem::path path_;
    tasks::Notices& notices_;
    std::optional<HistoryQuery> query_;
    PastGames all_;
    std::optional<HistoryPage> page_;
    std::optional<Error> failure_;
    std::string_view task_name_;
    tasks::Job<PastGames> reading_;
    tasks::Job<HistoryPage> answering_;
    tasks::Job<std::string> task_;
    std::string player_;
    std::optional<store::BestTimes> best_times_;
    /// The day for which best_times_ was asked for. Empty once it is out of date.
    std::optional<Date> best_times_day_;
    tasks::Job<store::BestTimes> reading_best_;
    /// The history may have games whose later figures are missing.
    bool figures_due_ = true;
    tasks::Job<int> measuring_;
};

} // namespace trowel::model
