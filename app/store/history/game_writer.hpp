// Keeps the history in step with the game being played. It waits for the disk, so the window runs
// it on the save queue.
#pragma once

#include <utility>
#include <vector>

#include "store/history/drafts.hpp"
#include "store/history/game_rows.hpp"
#include "store/history/history_file.hpp"
#include "store/history/records.hpp"

namespace trowel::store {

/// What is known of a game once it has ended.
struct Ending {
    /// The caller's number for this ending, or 0 for a game that was given up.
    std::uint64_t number = 0;
    Figures figures;
    /// Empty while the game could not be stored.
    std::optional<PastGame> stored;
    /// Only for a win that counts.
    std::optional<Rank> rank;
    /// Only for a daily board.
    std::optional<DailyStanding> daily;

    [[nodiscard]] bool is_record() const { return rank && rank->place == 1; }
};

/// What a game has gained since it was last reported.
struct GameUpdate {
    std::vector<Input> inputs;
    Millis clock{};
    bool assisted = false;
    int hints = 0;
    bool paused = false;
};

/// A game that an earlier run left. No other copy can take it while its slot is held.
struct UnfinishedGame {
    std::shared_ptr<DraftSlot> slot;
    /// Empty if the draft cannot be read.
    std::optional<Recording> recording;
};

/// The newest game in progress that no running copy is playing. Its slot is null if there is none.
Result<UnfinishedGame> find_unfinished(HistoryFile& file);

/// Changes gather in memory until flush() succeeds, so a disk that recovers has missed nothing.
class GameWriter {
public:
    explicit GameWriter(std::filesystem::path history) : file_(std::move(history)) {}

    /// From now on the game in progress is saved over that unfinished one.
    void adopt(std::shared_ptr<DraftSlot> slot) { slot_ = std::move(slot); }
    /// A game takes the place of the one in progress.
    void begin(Recording game);
    void advance(const GameUpdate& update);
    /// The game has ended. If that is undone, advance() carries on with it.
    void finish(std::uint64_t number);
    /// Stores the game in progress as unfinished. If it comes back, begin() takes it up again.
    void give_up();
    /// No game is in progress any more.
    void abandon();
    Result<void> flush();

    /// Each comes with its figures alone, and again once it has been stored. Of those stored
    /// together, only the last to be won or lost has its rank and daily standing.
    std::vector<Ending> take_endings() { return std::exchange(endings_, {}); }
    std::vector<std::string> take_notices() { return file_.take_notices(); }

private:
    struct Finished {
        std::uint64_t number;
        GameRow row;
    };

    void write_draft(Database& database);

    HistoryFile file_;
    std::shared_ptr<DraftSlot> slot_;
    Recording game_;
    /// The game as at its last ending, so that ending it again replays only the new inputs.
    std::optional<TimedGame> replayed_;
    std::size_t inputs_replayed_ = 0;
    Millis clock_{};
    bool in_progress_ = false;
    bool changed_ = false;
    std::size_t inputs_saved_ = 0;
    std::vector<Finished> finished_;
    std::vector<Ending> endings_;
};

} // namespace trowel::store
