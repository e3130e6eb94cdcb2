#pragma once

#include <cstdio>
#include <filesystem>
#include <memory>
#include <optional>

#include <trowel/result.hpp>

namespace trowel::store {

/// An exclusive lock on an empty file. The system releases it however the process ends.
class FileLock {
public:
    /// Creates the file if need be, but not its folder. Empty if another FileLock holds it, in
    /// this process or another.
    static Result<std::optional<FileLock>> try_take(const std::filesystem::path& path);

private:
    explicit FileLock(std::FILE* file) : file_(file, std::fclose) {}

    std::unique_ptr<std::FILE, int (*)(std::FILE*)> file_;
};

/// For reading a small file and writing it back while no other window does. It makes the folder.
/// Empty if there are no locks here, or after a few seconds of waiting: saving matters more.
std::optional<FileLock> lock_folder_of(const std::filesystem::path& file);

} // namespace trowel::store
