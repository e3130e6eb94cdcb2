// Reading and writing whole files, with errors that name the file and the cause.
#pragma once

#include <chrono>
#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>

#include <trowel/result.hpp>

namespace trowel::store {

/// How long work that the disk has refused waits in memory before it is tried again.
inline constexpr std::chrono::milliseconds disk_retry_interval{3000};

/// Refuses a file of more than `max_bytes` without holding more than that.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Writes beside the file and renames, so a failure leaves the old content whole.
Result<void> write_file(const std::filesystem::path& path, std::string_view bytes);

/// Makes the folders above a file. A failure shows when the file is opened or written.
void make_folders_for(const std::filesystem::path& file);

/// Renames a damaged file to a free name beside it, which it returns.
Result<std::filesystem::path> set_aside(const std::filesystem::path& path);

} // namespace trowel::store
