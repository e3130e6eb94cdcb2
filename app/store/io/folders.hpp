// Where the user's files live: XDG on Linux, the platform's own folders elsewhere.
#pragma once

#include <filesystem>

namespace trowel::store {

/// Neither folder need exist yet.
std::filesystem::path config_folder();
std::filesystem::path data_folder();
std::filesystem::path home_folder();

} // namespace trowel::store
