#pragma once

namespace trowel::platform {

/// Calls `wind_up` on a thread of its own at SIGTERM, SIGHUP or SIGINT, or on Windows at a logout
/// or Ctrl+C. If that returns, the program is ended. Call this before any thread starts.
void on_request_to_end(void (*wind_up)());

} // namespace trowel::platform
