#include "play/school/work_writer.hpp"

#include <utility>

#include "store/school_results.hpp"

namespace trowel::play {

WorkWriter::WorkWriter(std::filesystem::path path)
    : path_(std::move(path)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void WorkWriter::write(school::StudentWork work) {
    const std::scoped_lock lock(mutex_);
    waiting_ = std::move(work);
    changed_.notify_all();
}

void WorkWriter::flush() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return !waiting_ && !writing_; });
}

std::optional<Error> WorkWriter::take_failure() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(failure_, {});
}

void WorkWriter::run(const std::stop_token& stop) {
    bool failing = false;
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return waiting_.has_value(); })) {
        const auto work = std::exchange(waiting_, {});
        writing_ = true;
        lock.unlock();
        const auto written = store::save_result(path_, *work);
        lock.lock();
        if (!written && !failing) failure_ = written.error();
        failing = !written;
        writing_ = false;
        changed_.notify_all();
    }
}

} // namespace trowel::play
