// A value in memory whose edits go to a JSON file through the save queue.
#pragma once

#include "store/io/files.hpp"
#include "store/io/json_file.hpp"
#include "tasks/save_queue.hpp"

namespace trowel::model {

/// Edits are applied to the file as it then stands, so they undo nothing that another window has
/// saved, and a file that could not be read at first is not replaced by the defaults.
template <class T>
class SavedValue {
public:
    /// It runs again on the queue's thread, so it must own all that it uses.
    using Edit = std::function<void(T&)>;

    /// Reads the file at once, so make it before the first frame.
    SavedValue(store::JsonFile file, const tasks::SaveKind& kind, tasks::SaveQueue& queue,
               tasks::Notices& notices)
        : kind_(kind), queue_(queue), shared_(std::make_shared<Shared>(std::move(file), notices)) {
        const auto read = shared_->file.read(value_);
        shared_->warn(read ? *read : read.error().message);
        shared_->stored = value_;
    }

    [[nodiscard]] const T& get() const { return value_; }

    void change(Edit edit) {
        edit(value_);
        const std::scoped_lock lock(shared_->mutex);
        shared_->edits.push_back(std::move(edit));
        post();
    }
    /// Reads the file again in the background, for update() to take in.
    void reload() { post(); }

    /// Takes in what the file held when it was last read or written. Call it once a frame.
    /// Returns true if there was something to take in.
    bool update() {
        const std::scoped_lock lock(shared_->mutex);
        if (!std::exchange(shared_->fresh, false) || !shared_->edits.empty()) return false;
        value_ = shared_->stored;
        return true;
    }

private:
    struct Shared {
        Shared(store::JsonFile json, tasks::Notices& told) : file(std::move(json)), notices(told) {}

        void warn(const store::JsonFile::Warning& warning) {
            if (warning && std::exchange(last_warning, warning) != warning) notices.warn(*warning);
        }

        Result<void> write() {
            std::unique_lock lock(mutex);
            const std::vector<Edit> batch = edits;
            T value = stored;
            lock.unlock();
            const auto apply = [&] {
                for (const Edit& edit : batch)
                    edit(value);
            };
            const auto done = batch.empty() ? file.read(value) : file.update(value, apply);
            // A failed read with nothing to save loses nothing.
            if (!done) return batch.empty() ? Result<void>{} : tl::unexpected(done.error());
            warn(*done);
            lock.lock();
            edits.erase(edits.begin(), edits.begin() + std::ssize(batch));
            stored = std::move(value);
            fresh = true;
            return {};
        }

        store::JsonFile file;
        tasks::Notices& notices;
        store::JsonFile::Warning last_warning;
        std::mutex mutex;
        std::vector<Edit> edits;
        T stored;
        bool fresh = false;
    };

    void post() {
        queue_.post(kind_, store::utf8(shared_->file.path()),
                    [shared = shared_] { return shared->write(); });
    }

    const tasks::SaveKind& kind_;
    tasks::SaveQueue& queue_;
    std::shared_ptr<Shared> shared_;
    T value_;
};

} // namespace trowel::model
