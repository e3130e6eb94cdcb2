// The part of system_calls.hpp that is the same on Linux and in a browser.
#include "store/io/system_calls.hpp"

#include <cstdlib>

namespace trowel::store {

std::error_code rename_file(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

void copy_permissions(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code ignored; // Some disks have no permissions.
    if (const auto old = std::filesystem::status(from, ignored); std::filesystem::exists(old))
        std::filesystem::permissions(to, old.permissions(), ignored);
}

std::filesystem::path path_in_environment(const char* variable) {
    const char* const value = std::getenv(variable);
    return value != nullptr ? value : "";
}

bool is_whole_path(const std::filesystem::path& path) {
    return path.is_absolute();
}

} // namespace trowel::store
