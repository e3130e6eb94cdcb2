#include "platform/desktop/request_to_end.hpp"

#include <cstdlib>
#include <thread>

#include <windows.h>

namespace trowel::platform {

namespace {

void (*wind_up_program)() = nullptr;

BOOL WINAPI on_console_event(DWORD /*event*/) {
    wind_up_program();
    return FALSE;
}

LRESULT CALLBACK on_message(HWND window, UINT message, WPARAM ending, LPARAM detail) {
    if (message != WM_ENDSESSION || ending == FALSE)
        return DefWindowProcW(window, message, ending, detail);
    wind_up_program();
    std::_Exit(EXIT_FAILURE);
}

} // namespace

void on_request_to_end(void (*wind_up)()) {
    wind_up_program = wind_up;
    SetConsoleCtrlHandler(on_console_event, TRUE);
    // Wine can hang if two threads are the first to reach its desktop at once.
    GetDesktopWindow();
    // Only a window is told of a logout, and GLFW's ignores it. This one is never shown.
    std::thread([] {
        const WNDCLASSW kind{.lpfnWndProc = on_message,
                             .hInstance = GetModuleHandleW(nullptr),
                             .lpszClassName = L"TrowelLogout"};
        RegisterClassW(&kind);
        CreateWindowW(kind.lpszClassName, L"", 0, 0, 0, 0, 0, nullptr, nullptr, kind.hInstance,
                      nullptr);
        for (MSG message; GetMessageW(&message, nullptr, 0, 0) > 0;)
            DispatchMessageW(&message);
    }).detach();
}

} // namespace trowel::platform
