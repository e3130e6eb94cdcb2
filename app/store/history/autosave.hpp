// Keeps the history in step with the game being played. It waits for the disk, so the window uses
// it through Keeper, which gives it a thread.
#pragma once

#include <optional>
#include <vector>

#include "store/history/drafts.hpp"
#include "store/history/game_rows.hpp"
#include "store/history/history_file.hpp"

namespace trowel::store {

/// What is known of a game once it has ended.
struct Ending {
    /// The caller's number for this ending.
    std::uint64_t ticket = 0;
    Figures figures;
    /// Empty while the game could not be stored.
    std::optional<PastGame> stored;
    /// The best time in its category, this game aside.
    std::optional<Millis> best_other;

    [[nodiscard]] bool is_record() const {
        return stored && stored->counts_as == Outcome::Won && stored->figures == figures &&
               (!best_other || figures.time < *best_other);
    }
};

/// What a game has gained since it was last reported.
struct Progress {
    std::vector<Input> inputs;
    Millis clock{};
    bool assisted = false;
    int hints = 0;
};

/// Changes gather in memory until flush() succeeds, so a disk that recovers has missed nothing.
class Autosave {
public:
    explicit Autosave(std::filesystem::path history) : file_(std::move(history)) {}

    /// The newest game in progress that no running copy is playing. It stays as it is, unless
    /// adopt_unfinished() makes it this copy's own.
    Result<std::optional<Recording>> find_unfinished();
    void adopt_unfinished();
    /// Lets another copy have it.
    void leave_unfinished() { found_.reset(); }

    /// A game takes the place of the one in progress.
    void begin(Recording game);
    void advance(const Progress& progress);
    /// The game has ended. If that is undone, advance() carries on with it.
    void finish(std::uint64_t ticket);
    /// No game is in progress any more.
    void abandon();

    Result<void> flush();
    [[nodiscard]] bool has_unsaved_work() const { return changed_ || !finished_.empty(); }

    std::vector<Ending> take_endings() { return std::exchange(endings_, {}); }
    std::vector<std::string> take_notices() { return file_.take_notices(); }

private:
    struct Finished {
        std::uint64_t ticket;
        GameRow row;
    };

    void write_draft(Database& database);

    HistoryFile file_;
    std::optional<DraftSlot> slot_;
    std::optional<DraftSlot> found_;
    Recording game_;
    Millis clock_{};
    bool in_progress_ = false;
    bool changed_ = false;
    std::size_t inputs_saved_ = 0;
    std::vector<Finished> finished_;
    std::vector<Ending> endings_;
};

} // namespace trowel::store
