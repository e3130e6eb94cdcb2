// Ties the game in the window to the history: saves it as it is played, and brings it back.
#pragma once

#include <filesystem>
#include <future>
#include <optional>
#include <string>
#include <vector>

#include "play/session.hpp"
#include "store/history/keeper.hpp"

namespace trowel::play {

class Recorder {
public:
    Recorder(std::filesystem::path history, Wake wake)
        : keeper_(std::move(history), std::move(wake)) {}

    /// Looks for a game that an earlier run left. It waits a moment, so that the first frame can
    /// show that game; on a slow disk the game arrives with a later update().
    void resume(Session& session, Instant now);
    /// For a launch that named another board: only finds out whether a game is waiting.
    void look_only();
    /// Call after anything that can change the game. It never waits for the disk.
    void follow(const Session& session, Instant now);

    enum class Unfinished : std::uint8_t { None, Resumed, Waiting };
    struct Update {
        /// For the player.
        std::vector<std::string> notices;
        bool stored_a_game = false;
        Unfinished unfinished = Unfinished::None;
    };
    /// Call once a frame.
    Update update(Session& session, Instant now);

    /// The figures and standing of the game that has just ended, once they are known.
    [[nodiscard]] const store::Ending* ending() const;
    /// Why games are waiting in memory, while they are.
    [[nodiscard]] std::optional<Error> failure() const { return keeper_.failure(); }
    /// As Keeper's.
    [[nodiscard]] bool wait_for_disk(Millis patience) { return keeper_.wait_for_disk(patience); }

private:
    void take_resumed(Session& session, Instant now);

    store::Keeper keeper_;
    std::future<std::optional<Recording>> resumed_;
    bool may_resume_ = false;
    Unfinished news_ = Unfinished::None;
    std::optional<store::Ending> ending_;
};

} // namespace trowel::play
