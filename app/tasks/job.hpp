// Work done off the drawing thread.
#pragma once

#include <atomic>
#include <future>
#include <list>
#include <memory>
#include <optional>

#include "tasks/notices.hpp"
#include "text/translate.hpp"

namespace trowel::tasks {

/// Owns the threads of all jobs, so that dropping a job never waits for one. Its destructor does.
class Background {
public:
    /// `waker` asks for a frame, from any thread.
    explicit Background(const std::function<void()>& waker = [] {}) : wake(waker), notices(waker) {}

    /// For work that must not be cancelled, such as writing a file. The player is shown its error.
    void run(std::function<Result<void>()> work) {
        threads_.remove_if([](const std::future<void>& thread) {
            return thread.wait_for(std::chrono::seconds{0}) == std::future_status::ready;
        });
        threads_.push_back(std::async(std::launch::async, [this, work = std::move(work)] {
            notices.report(without_exceptions(work));
        }));
    }

    /// Turns an exception from `work` into an error.
    template <class Work>
    static std::invoke_result_t<Work> without_exceptions(const Work& work) {
        try {
            return work();
        } catch (const std::exception& error) {
            return fail(tr("Trowel could not finish some work ({}).", error.what()));
        } catch (...) {
            return fail(tr("Trowel could not finish some work."));
        }
    }

    const std::function<void()> wake;
    Notices notices;

private:
    std::list<std::future<void>> threads_;
};

/// One result at a time. Only the latest request counts.
template <class T>
class Job {
public:
    explicit Job(Background& background) : background_(background) {}
    ~Job() { cancel(); }
    Job(const Job&) = delete;
    Job& operator=(const Job&) = delete;

    /// Cancels what was running. `work` must own all that it uses, since it can outlive the job.
    /// If it throws, the result is an error, and the player is shown that error.
    void start(std::function<Result<T>(const Control&)> work) {
        cancel();
        run_ = std::make_shared<Run>();
        background_.run([run = run_, work = std::move(work), wake = background_.wake] {
            const Control control{run->stop.get_token(),
                                  [&](double done) { run->progress = done; }};
            Result<void> ended = Background::without_exceptions([&] {
                run->result = work(control);
                return Result<void>{};
            });
            if (!ended) run->result = Result<T>(tl::unexpected(ended.error()));
            run->finished = true;
            wake();
            return ended;
        });
    }

    /// Asks the work to end early, and keeps its result.
    void stop() {
        if (run_) run_->stop.request_stop();
    }
    void cancel() {
        stop();
        run_.reset();
    }

    /// From start() until the result is taken or cancelled.
    [[nodiscard]] bool busy() const { return run_ != nullptr; }
    [[nodiscard]] double progress() const { return run_ ? run_->progress.load() : 0.0; }

    /// The result, once, if it is ready.
    std::optional<Result<T>> take() {
        if (!run_ || !run_->finished) return std::nullopt;
        return std::move(std::exchange(run_, nullptr)->result);
    }

private:
    struct Run {
        std::optional<Result<T>> result;
        std::stop_source stop;
        std::atomic<double> progress = 0.0;
        std::atomic<bool> finished = false;
    };

    Background& background_;
    std::shared_ptr<Run> run_;
};

} // namespace trowel::tasks
