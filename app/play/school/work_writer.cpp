#include "play/school/work_writer.hpp"

#include <utility>

#include "store/io/files.hpp"
#include "store/school/result_files.hpp"

namespace trowel::play {

WorkWriter::WorkWriter(Wake wake)
    : wake_(std::move(wake)), thread_([this](const std::stop_token& stop) { run(stop); }) {}

void WorkWriter::write(const std::filesystem::path& file, school::StudentWork work) {
    const std::scoped_lock lock(mutex_);
    waiting_[file] = std::make_shared<const school::StudentWork>(std::move(work));
    untried_ = true;
    posted_.notify_one();
}

WorkWriter::Work WorkWriter::unwritten(const std::filesystem::path& file) const {
    const std::scoped_lock lock(mutex_);
    const auto found = waiting_.find(file);
    return found != waiting_.end() ? found->second : nullptr;
}

std::optional<Error> WorkWriter::failure() const {
    const std::scoped_lock lock(mutex_);
    return failure_;
}

bool WorkWriter::wait_for_disk(Millis patience) {
    std::unique_lock lock(mutex_);
    return tried_.wait_for(lock, patience, [&] { return !untried_ && !writing_; });
}

void WorkWriter::run(const std::stop_token& stop) {
    for (bool last_turn = false; !last_turn;) {
        std::unique_lock lock(mutex_);
        if (failure_)
            posted_.wait_for(lock, stop, store::disk_retry_interval, [&] { return untried_; });
        else
            posted_.wait(lock, stop, [&] { return untried_; });
        last_turn = stop.stop_requested();
        lock.unlock();
        write_all();
    }
}

void WorkWriter::write_all() {
    std::unique_lock lock(mutex_);
    untried_ = false;
    writing_ = true;
    std::optional<Error> failure;
    for (const auto& [file, work] : std::map(waiting_)) {
        lock.unlock();
        store::make_folders_for(file);
        const auto written = store::save_result(file, *work);
        lock.lock();
        if (!written)
            failure = written.error();
        else if (waiting_[file] == work)
            waiting_.erase(file);
    }
    const bool news = std::exchange(failure_, failure).has_value() != failure.has_value();
    writing_ = false;
    tried_.notify_one();
    lock.unlock();
    if (news && wake_) wake_();
}

} // namespace trowel::play
