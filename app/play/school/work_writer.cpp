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

std::optional<Error> WorkWriter::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

void WorkWriter::run(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (changed_.wait(lock, stop, [&] { return waiting_.has_value(); })) {
        const auto work = std::exchange(waiting_, {});
        writing_ = true;
        lock.unlock();
        const auto written = store::save_result(path_, *work);
        lock.lock();
        failure_ = written ? std::nullopt : std::optional(written.error());
        writing_ = false;
        changed_.notify_all();
    }
}

} // namespace trowel::play
