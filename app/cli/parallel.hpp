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

/// Calls `work(job, stop_token)` for each job from 0, on several threads at once, and passes the
/// results to `consume(result)` one at a time, in the order of the jobs. When `consume` returns
/// false, running jobs are asked to stop and nothing more is consumed.
template <class Work, class Consume>
void run_in_order(Workload load, Work work, Consume consume) {
    using Outcome = std::invoke_result_t<Work&, std::int64_t, std::stop_token>;
    std::vector<std::optional<Outcome>> waiting(
        std::min(load.jobs, std::int64_t{load.threads} * load.lead));
    const auto slot = [&](std::int64_t job) -> auto& { return waiting[job % std::ssize(waiting)]; };
    std::int64_t begun = 0;
    std::int64_t consumed = 0;
    std::mutex mutex;
    std::condition_variable room;
    std::stop_source stop;
    std::exception_ptr thrown;

    const auto ended = [&] { return begun == load.jobs || stop.stop_requested(); };
    const auto take_job = [&] {
        std::unique_lock lock(mutex);
        room.wait(lock, [&] { return ended() || begun - consumed < std::ssize(waiting); });
        if (ended()) return false;
        const std::int64_t job = begun++;
        lock.unlock();
        Outcome outcome = work(job, stop.get_token());
        lock.lock();
        slot(job).emplace(std::move(outcome));
        // A slot stays empty while its result is being consumed, so one thread at a time does this.
        for (; !stop.stop_requested() && slot(consumed); ++consumed, room.notify_all()) {
            auto next = std::exchange(slot(consumed), std::nullopt);
            lock.unlock();
            if (!consume(std::move(*next))) stop.request_stop();
            lock.lock();
        }
        return true;
    };
    const auto serve = [&] {
        try {
            while (take_job()) {
            }
        } catch (...) {
            const std::scoped_lock lock(mutex);
            if (!thrown) thrown = std::current_exception();
            stop.request_stop();
            room.notify_all();
        }
    };
    std::vector<std::jthread> others;
    for (int thread = 1; thread < std::min<std::int64_t>(load.threads, load.jobs); ++thread)
        others.emplace_back(serve);
    serve();
    others.clear();
    if (thrown) std::rethrow_exception(thrown);
}

} // namespace trowel::cli
