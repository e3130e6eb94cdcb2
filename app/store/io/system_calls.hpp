// What the store needs beyond standard C++. A port replaces system_calls.cpp, which also has
// FileLock::try_take.
#pragma once

#include <filesystem>
#include <string>
#include <system_error>
#include <vector>

namespace trowel::store {

/// Waits until a file's content, or a folder's list of names, is on the disk.
std::error_code sync_to_disk(const std::filesystem::path& path);

/// The user's languages as locale names, such as "es_MX.UTF-8", the most wanted first.
std::vector<std::string> system_languages();

} // namespace trowel::store
