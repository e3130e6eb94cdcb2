// The game in the window: the current round, the one that it replaced, and the search for a
// no-guess board. It knows nothing of drawing.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "play/job.hpp"
#include "play/round.hpp"

namespace trowel::play {

/// A round keeps its id when Undo brings it back.
enum class RoundId : std::uint64_t {};

class Session {
public:
    using SeedSource = std::function<Seed()>;

    Session(Game first, SeedSource seeds, Wake wake, Origin origin = Origin::Dealt);

    [[nodiscard]] const Round& round() const { return current_.round; }
    [[nodiscard]] const Game& game() const { return round().game(); }
    [[nodiscard]] RoundId id() const { return current_.id; }
    /// Changes whenever what the board shows does.
    [[nodiscard]] std::uint64_t revision() const { return revision_; }
    /// Something has been opened and the game is not over.
    [[nodiscard]] bool under_way() const { return game().status() == Status::Playing; }

    // Each of these replaces the round. If that was under way, Undo brings it back.
    Result<void> deal(const Rules& rules, Instant now);
    Result<void> restart(Instant now);
    void start(Game game, Origin origin, Instant now);
    void resume(Recording recording, Instant now);

    /// `at` is in standard_cell_pixels.
    void input(InputKind kind, Point at, Instant now);
    [[nodiscard]] bool can_undo() const { return round().can_undo() || undo_brings_back(); }
    [[nodiscard]] bool undo_brings_back() const { return !round().can_undo() && replaced_; }
    void undo(Instant now);
    void set_paused(bool paused, Instant now);
    void set_input_options(InputOptions input_options, Instant now);

    [[nodiscard]] bool shows_mines() const { return shows_mines_; }
    void show_mines(bool show);
    /// Help taken after the end costs nothing, unless the end is then undone.
    void mark_assisted();
    void count_hint();

    /// When the search for a no-guess board began, while it runs.
    [[nodiscard]] std::optional<Instant> searching_since() const;
    [[nodiscard]] double search_progress() const { return search_.progress(); }
    void cancel_search();
    /// Why the last search found nothing.
    [[nodiscard]] const std::optional<Error>& search_failure() const { return search_failure_; }
    /// Takes up the offer made after a failed search: the same click on an ordinary board.
    Result<void> play_ordinary_board(Instant now);

    /// Collects finished background work. Call it once a frame.
    void update(Instant now);

private:
    struct Slot {
        RoundId id;
        Round round;
    };
    struct WaitingInput {
        InputKind kind;
        Point at;
    };

    void replace(Round next, Instant now);
    void refresh(Instant now);
    [[nodiscard]] std::optional<Cell> cell_to_search_from(InputKind kind, Point at) const;
    void begin_search(Cell start, Instant now);

    SeedSource seeds_;
    InputOptions input_options_;
    Slot current_;
    std::optional<Slot> replaced_;
    std::uint64_t rounds_ = 1;
    std::uint64_t revision_ = 1;
    bool shows_mines_ = false;

    Job<Result<Game>> search_;
    Cell search_start_;
    Instant search_began_;
    /// The click that started the search and those that followed it, so that none is lost.
    std::vector<WaitingInput> waiting_;
    std::optional<Error> search_failure_;
};

} // namespace trowel::play
