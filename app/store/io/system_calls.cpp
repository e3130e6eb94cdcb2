#include "store/io/system_calls.hpp"

#include <cerrno>

#include <fcntl.h>
#include <unistd.h>

#include "store/io/file_lock.hpp"
#include "store/io/files.hpp"

namespace trowel::store {

std::error_code sync_to_disk(const std::filesystem::path& path) {
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    // EINVAL means that this file system cannot sync.
    const bool synced = file >= 0 && (fsync(file) == 0 || errno == EINVAL);
    const std::error_code error(synced ? 0 : errno, std::generic_category());
    if (file >= 0) close(file);
    return error;
}

Result<std::optional<FileLock>> FileLock::try_take(const std::filesystem::path& path) {
    FileLock lock(std::fopen(path.c_str(), "ae"));
    // Unlike a classic POSIX lock, this kind excludes other threads and survives the closing of
    // other descriptors. It conflicts with the classic locks that Trowel 1.0 takes on these files.
    struct flock whole_file{};
    whole_file.l_type = F_WRLCK;
    if (lock.file_ && fcntl(fileno(lock.file_.get()), F_OFD_SETLK, &whole_file) == 0) return lock;
    if (lock.file_ && (errno == EAGAIN || errno == EACCES)) return std::nullopt;
    return file_error(path, "{file} cannot be locked: {}", std::generic_category().message(errno));
}

} // namespace trowel::store
