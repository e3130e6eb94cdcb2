#include "platform/desktop/desktop_services.hpp"

#include "platform/desktop/x11_guards.hpp"
#include "platform/windows/win32.hpp"
#include "store/io/files.hpp"
#include "text/translate.hpp"

#include <shellapi.h>

namespace trowel::platform {

Result<void> open_in_browser(const std::filesystem::path& file) {
    const ComLifetime com;
    SHELLEXECUTEINFOW request{.cbSize = sizeof request,
                              .fMask = SEE_MASK_NOASYNC | SEE_MASK_FLAG_NO_UI,
                              .lpFile = file.c_str(),
                              .nShow = SW_SHOWNORMAL};
    if (ShellExecuteExW(&request)) return {};
    return fail(tr("No browser could be started. The page is at {}", store::utf8(file)));
}

Result<bool> system_prefers_dark() {
    DWORD light = 0;
    DWORD size = sizeof light;
    if (RegGetValueW(
            HKEY_CURRENT_USER, LR"(Software\Microsoft\Windows\CurrentVersion\Themes\Personalize)",
            L"AppsUseLightTheme", RRF_RT_REG_DWORD, nullptr, &light, &size) != ERROR_SUCCESS)
        return fail(tr("The system's colour scheme cannot be read."));
    return light == 0;
}

void show_plain_dialog(const std::string& text) {
    MessageBoxW(nullptr, wide(text).c_str(), L"Trowel", MB_OK | MB_ICONERROR);
}

} // namespace trowel::platform
