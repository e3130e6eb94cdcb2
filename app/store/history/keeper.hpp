// Autosave on a thread of its own. Only wait_for_disk waits for the disk, and the destructor,
// which saves what is left.
#pragma once

#include <condition_variable>
#include <functional>
#include <future>
#include <mutex>
#include <thread>

#include "store/history/autosave.hpp"

namespace trowel::store {

class Keeper {
public:
    /// What the saving thread has to tell.
    struct News {
        /// Each comes with its figures alone, and again once it has been stored.
        std::vector<Ending> endings;
        /// For the player: what went wrong, and when it came right.
        std::vector<std::string> notices;
    };

    /// The game in the window, as it is now.
    struct Current {
        /// Differs from one game to the next.
        std::uint64_t round = 0;
        const Recording& recording;
        /// On the clock of the log. Empty before the first opening, when nothing is worth saving.
        std::optional<Millis> clock;
        bool over = false;
    };

    /// `wake` is called from the saving thread when there is news.
    Keeper(std::filesystem::path history, std::function<void()> wake);

    /// As Autosave's. Adopt a game before following any.
    std::future<std::optional<Recording>> look_for_unfinished();
    void adopt_unfinished() { post(&Autosave::adopt_unfinished); }
    void leave_unfinished() { post(&Autosave::leave_unfinished); }
    /// Call it after anything that can change the game, and once a second while the clock runs. It
    /// copies a game once, and after that only the new inputs.
    void follow(const Current& current);
    /// The ticket of the latest ending, while the followed game stands at it.
    [[nodiscard]] std::optional<std::uint64_t> ending_ticket() const;
    News take_news();
    /// Why games are waiting in memory, while they are.
    [[nodiscard]] std::optional<Error> failure() const;
    /// Waits until all that was followed has been saved or refused. False if patience ran out.
    [[nodiscard]] bool wait_for_disk(Millis patience);

private:
    using Task = std::function<void(Autosave&)>;

    struct Followed {
        std::uint64_t round = 0;
        std::size_t inputs = 0;
        Millis clock{};
        bool assisted = false;
        int hints = 0;
        bool over = false;
    };

    void post(Task task);
    /// Cuts short the pause between two saves.
    void hurry();
    void serve(const std::stop_token& stop);
    void publish(std::vector<std::string> notices);

    // The caller's side.
    std::optional<Followed> followed_;
    std::uint64_t endings_ = 0;

    // The saving thread's side.
    Autosave autosave_;
    std::function<void()> wake_;

    mutable std::mutex mutex_;
    std::condition_variable_any posted_;
    std::vector<Task> tasks_;
    bool urgent_ = false;
    bool saving_ = false;
    std::condition_variable tried_;
    News news_;
    std::optional<Error> failure_;

    std::jthread thread_; // Last, so that it is joined before the rest goes.
};

} // namespace trowel::store
