// Work done off the drawing thread, on a snapshot. Only the latest request counts.
#pragma once

#include <atomic>
#include <functional>
#include <list>
#include <optional>
#include <thread>

#include <trowel/result.hpp>

namespace trowel::play {

/// Asks the window to draw a frame. It may be called from any thread.
using Wake = std::function<void()>;

template <class T>
class Job {
public:
    explicit Job(Wake wake) : wake_(std::move(wake)) {}

    /// Cancels what was running. `work` must own all that it uses.
    void start(std::function<T(const Control&)> work) {
        cancel();
        Run& run = runs_.emplace_back();
        run.thread =
            std::jthread([&run, work = std::move(work), wake = wake_](std::stop_token stop) {
                run.result = work({std::move(stop), [&run](double done) { run.progress = done; }});
                run.finished = true;
                if (wake) wake();
            });
        busy_ = true;
    }

    /// Does not wait: a cancelled thread is joined later, once it has finished.
    void cancel() {
        if (busy_) runs_.back().thread.request_stop();
        busy_ = false;
        runs_.remove_if([](const Run& run) { return run.finished.load(); });
    }

    /// From start() until the result is taken or cancelled.
    [[nodiscard]] bool busy() const { return busy_; }
    [[nodiscard]] double progress() const { return busy_ ? runs_.back().progress.load() : 0.0; }

    /// The result, once, if it is ready.
    std::optional<T> take() {
        if (!busy_ || !runs_.back().finished) return std::nullopt;
        std::optional<T> result = std::move(runs_.back().result);
        cancel();
        return result;
    }

private:
    struct Run {
        std::optional<T> result;
        std::atomic<double> progress = 0.0;
        std::atomic<bool> finished = false;
        std::jthread thread; // Last, so that it is joined before the rest goes.
    };

    Wake wake_;
    std::list<Run> runs_;
    bool busy_ = false;
};

} // namespace trowel::play
