// trowel.com, which a shell prefers to trowel.exe. A shell does not wait for a windowed program,
// and a console program would flash a console up. So this one starts trowel.exe and waits for it.

#include <cstdio>
#include <cwchar>

#include <windows.h>

int main() {
    constexpr DWORD longest_path = 1 << 15;
    static wchar_t program[longest_path];
    const DWORD length = GetModuleFileNameW(nullptr, program, longest_path);
    std::wmemcpy(program + length - 3, L"exe", 3);

    // Ctrl+C is for trowel.exe, which joins this console.
    SetConsoleCtrlHandler([](DWORD) -> BOOL { return TRUE; }, TRUE);
    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = GetStdHandle(STD_INPUT_HANDLE),
                       .hStdOutput = GetStdHandle(STD_OUTPUT_HANDLE),
                       .hStdError = GetStdHandle(STD_ERROR_HANDLE)};
    PROCESS_INFORMATION child{};
    if (!CreateProcessW(program, GetCommandLineW(), nullptr, nullptr, TRUE, 0, nullptr, nullptr,
                        &start, &child)) {
        std::fputs("trowel: trowel.exe could not be started from the folder of trowel.com\n",
                   stderr);
        return 1;
    }
    DWORD status = 1;
    WaitForSingleObject(child.hProcess, INFINITE);
    GetExitCodeProcess(child.hProcess, &status);
    return static_cast<int>(status);
}
