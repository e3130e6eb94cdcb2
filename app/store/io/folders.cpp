#include "store/io/folders.hpp"

#include <optional>

#include "store/io/system_calls.hpp"

namespace trowel::store {

namespace {

/// A relative path is ignored, as XDG asks, so that nothing lands in the working directory.
std::optional<std::filesystem::path> folder_from_environment(const char* variable) {
    const std::filesystem::path folder = path_in_environment(variable);
    return is_whole_path(folder) ? std::optional(folder) : std::nullopt;
}

std::filesystem::path user_folder(const char* variable, [[maybe_unused]] const char* below_home) {
    if (const auto chosen = folder_from_environment(variable)) return *chosen / "trowel";
#if defined(_WIN32)
    return folder_from_environment("APPDATA").value_or(home_folder()) / "trowel";
#elif defined(__APPLE__)
    return home_folder() / "Library/Application Support/trowel";
#else
    return home_folder() / below_home / "trowel";
#endif
}

} // namespace

std::filesystem::path home_folder() {
    for (const char* variable : {"HOME", "USERPROFILE"})
        if (const auto home = folder_from_environment(variable)) return *home;
    std::error_code ignored;
    return std::filesystem::temp_directory_path(ignored);
}

std::filesystem::path config_folder() {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

std::filesystem::path data_folder() {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

} // namespace trowel::store
