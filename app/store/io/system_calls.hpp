// What the store needs beyond standard C++. A port replaces system_calls.cpp, which also has
// FileLock::try_take.
#pragma once

#include <filesystem>
#include <system_error>

namespace trowel::store {

/// Waits until a file's content, or a folder's list of names, is on the disk.
std::error_code sync_to_disk(const std::filesystem::path& path);

} // namespace trowel::store
