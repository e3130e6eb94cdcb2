// What the desktop does for Trowel through its own programs. Each call waits, so make it in a job.
#pragma once

#include <filesystem>

#include <trowel/result.hpp>

namespace trowel::platform {

Result<void> open_in_browser(const std::filesystem::path& file);

/// From the desktop portal, which GNOME and KDE both serve, or Windows' registry. Fails where there
/// is none.
Result<bool> system_prefers_dark();

} // namespace trowel::platform
