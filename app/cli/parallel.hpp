// Numbered jobs on several threads, with the same output as on one.
#pragma once

#include <algorithm>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <mutex>
#include <optional>
#include <stop_token>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

#include "rules/limits.hpp"

namespace trowel::cli {

inline constexpr Range thread_range{1, 256};

/// One thread for each processor.
inline int default_threads() {
    return std::clamp(static_cast<int>(std::thread::hardware_concurrency()), thread_range.least,
                      thread_range.most);
}

struct Workload {
    std::int64_t jobs = 0;
    /// The calling thread is one of them.
    int threads = 1;
    /// How many results each thread may leave waiting behind a slow job. This bounds the memory.
    int lead = 256;
};

namespace detail {

template <class Work, class Consume>
class OrderedJobs {
public:
    OrderedJobs(Workload load, Work& work, Consume& consume)
        : jobs_(load.jobs),
          work_(work),
          consume_(consume),
          waiting_(std::min(load.jobs, std::int64_t{load.threads} * load.lead)) {}

    void serve() {
        try {
            take_jobs();
        } catch (...) {
            const std::scoped_lock lock(mutex_);
            if (!thrown_) thrown_ = std::current_exception();
            stop_.request_stop();
            room_.notify_all();
        }
    }

    void rethrow() const {
        if (thrown_) std::rethrow_exception(thrown_);
    }

private:
    using Outcome = std::invoke_result_t<Work&, std::int64_t, std::stop_token>;

    void take_jobs() {
        std::unique_lock lock(mutex_);
        for (;;) {
            room_.wait(lock, [&] { return ended() || begun_ - consumed_ < std::ssize(waiting_); });
            if (ended()) return;
            const std::int64_t job = begun_++;
            lock.unlock();
            Outcome outcome = work_(job, stop_.get_token());
            lock.lock();
            slot(job).emplace(std::move(outcome));
            hand_over(lock);
        }
    }

    // The slot stays empty while its result is being consumed, so only one thread is ever in here.
    void hand_over(std::unique_lock<std::mutex>& lock) {
        while (!stop_.stop_requested() && slot(consumed_)) {
            Outcome outcome = std::move(*slot(consumed_));
            slot(consumed_).reset();
            lock.unlock();
            const bool go_on = consume_(std::move(outcome));
            lock.lock();
            if (!go_on) stop_.request_stop();
            ++consumed_;
            room_.notify_all();
        }
    }

    [[nodiscard]] bool ended() const { return begun_ == jobs_ || stop_.stop_requested(); }
    std::optional<Outcome>& slot(std::int64_t job) { return waiting_[job % std::ssize(waiting_)]; }

    std::int64_t jobs_;
    Work& work_;
    Consume& consume_;
    std::vector<std::optional<Outcome>> waiting_;
    std::int64_t begun_ = 0;
    std::int64_t consumed_ = 0;
    std::mutex mutex_;
    std::condition_variable room_;
    std::stop_source stop_;
    std::exception_ptr thrown_;
};

} // namespace detail

/// Calls `work(job, stop_token)` for each job from 0, on several threads at once, and passes the
/// results to `consume(result)` one at a time, in the order of the jobs. When `consume` returns
/// false, running jobs are asked to stop and nothing more is consumed.
template <class Work, class Consume>
void run_in_order(Workload load, Work work, Consume consume) {
    detail::OrderedJobs jobs(load, work, consume);
    {
        std::vector<std::jthread> others;
        for (int thread = 1; thread < std::min<std::int64_t>(load.threads, load.jobs); ++thread)
            others.emplace_back([&] { jobs.serve(); });
        jobs.serve();
    }
    jobs.rethrow();
}

} // namespace trowel::cli
