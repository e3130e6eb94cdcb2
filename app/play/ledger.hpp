// The history as the window sees it. Reading, sorting, importing and the like all happen on other
// threads, and a long chore goes on while the player returns to the game.
#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "play/job.hpp"
#include "store/history/history.hpp"
#include "store/history/statistics.hpp"

namespace trowel::play {

struct LedgerQuery {
    store::Filter filter;
    /// Sum up one shelf and one category, choosing either if the filter's has no games.
    bool statistics = true;
    store::SortKey key = store::SortKey::Date;
    bool descending = true;

    friend bool operator==(const LedgerQuery&, const LedgerQuery&) = default;
};

using PastGames = std::shared_ptr<const std::vector<store::PastGame>>;

struct LedgerPage {
    /// Owns what the rest points to.
    PastGames all;
    /// As it was answered.
    LedgerQuery query;
    /// Those on the shelf.
    std::vector<store::Category> categories;
    store::Selection games;
    store::Statistics statistics;
};

LedgerPage answer(PastGames all, LedgerQuery query);

class Ledger {
public:
    struct Report {
        std::string text;
        bool bad = false;
    };

    Ledger(std::filesystem::path history, const Wake& wake)
        : path_(std::move(history)), reading_(wake), answering_(wake), chore_(wake) {}

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

    /// The last page stays until the new one is ready.
    void ask(const LedgerQuery& query);
    /// Reads the history again, if a page is being shown.
    void refresh();
    /// Frees the memory.
    void close();
    /// Null until the first answer.
    [[nodiscard]] const LedgerPage* page() const { return page_ ? &*page_ : nullptr; }
    [[nodiscard]] const std::optional<Error>& failure() const { return failure_; }

    // One chore at a time: these do nothing while another runs.
    void import(std::vector<std::string> paths);
    void restore(std::filesystem::path backup);
    void back_up(std::filesystem::path backup);
    /// As CSV, or as JSON lines if the extension says so.
    void export_list(std::filesystem::path file);
    void save_game(std::filesystem::path file, Recording game);
    /// Such as "Importing"; empty if none is running.
    [[nodiscard]] std::string_view chore() const;
    [[nodiscard]] double chore_progress() const { return chore_.progress(); }
    void stop_chore() { stop_chore_.request_stop(); }

    /// Call once a frame. Returns what to tell the player.
    std::vector<Report> update();

private:
    struct Reading {
        Result<PastGames> games;
        std::vector<std::string> notices;
    };
    using Chore = std::function<Report(store::History&, const Control&)>;

    void start_chore(std::string_view name, Chore work);
    void start_answering();

    std::filesystem::path path_;
    std::optional<LedgerQuery> query_;
    PastGames all_;
    std::optional<LedgerPage> page_;
    std::optional<Error> failure_;
    std::string_view chore_name_;
    /// Unlike Job::cancel, this keeps the report of what was done so far.
    std::stop_source stop_chore_;
    std::vector<Report> reports_;
    Job<Reading> reading_;
    Job<LedgerPage> answering_;
    Job<std::vector<Report>> chore_;
};

} // namespace trowel::play
