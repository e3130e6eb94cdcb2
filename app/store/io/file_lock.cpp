#include "store/io/file_lock.hpp"

#include <thread>

#include "store/io/files.hpp"

namespace trowel::store {

std::optional<FileLock> lock_folder_of(const std::filesystem::path& file) {
    make_folders_for(file);
    for (int tries = 0; tries < 300; ++tries) {
        auto lock = FileLock::try_take(file.parent_path() / ".saving.lock");
        if (!lock || *lock) return std::move(lock).value_or(std::nullopt);
        std::this_thread::sleep_for(std::chrono::milliseconds{10});
    }
    return std::nullopt;
}

} // namespace trowel::store
