#include "cli/parallel.hpp"

#include <atomic>
#include <numeric>
#include <stdexcept>

#include <doctest/doctest.h>

namespace trowel::cli {

TEST_CASE("results come in the order of their jobs, and few wait at a time") {
    for (const int threads : {1, 2, 5}) {
        std::vector<std::int64_t> seen;
        std::atomic<int> held = 0;
        int most_held = 0;
        const auto work = [&](std::int64_t job, const std::stop_token&) {
            if (job % 7 == 0) std::this_thread::yield();
            ++held;
            return job;
        };
        run_in_order({.jobs = 300, .threads = threads, .lead = 2}, work, [&](std::int64_t job) {
            most_held = std::max(most_held, held--);
            seen.push_back(job);
            return true;
        });
        std::vector<std::int64_t> expected(300);
        std::iota(expected.begin(), expected.end(), 0);
        CHECK(seen == expected);
        CHECK(most_held <= threads * 2);
    }
}

TEST_CASE("refusing a result stops the jobs that still run") {
    int consumed = 0;
    const auto work = [](std::int64_t job, const std::stop_token& stop) {
        while (job > 0 && !stop.stop_requested())
            std::this_thread::yield();
        return job;
    };
    run_in_order({.jobs = 1'000'000, .threads = 3}, work, [&](auto) { return ++consumed < 1; });
    CHECK(consumed == 1);
}

TEST_CASE("what a job throws reaches the caller") {
    const auto work = [](std::int64_t job, const std::stop_token&) {
        if (job == 5) throw std::length_error("too long");
        return job;
    };
    CHECK_THROWS_AS(run_in_order({.jobs = 999, .threads = 2}, work, [](auto) { return true; }),
                    std::length_error);
}

} // namespace trowel::cli
