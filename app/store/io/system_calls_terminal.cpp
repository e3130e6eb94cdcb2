#include "store/io/system_calls_terminal.hpp"

#include <csignal>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

namespace trowel::store {

namespace {

volatile std::sig_atomic_t signalled = 0; // NOLINT(*-non-const-global-variables)

void end_input(int signal) {
    signalled = 1;
    // A read that is under way or about to start then finds the end of the input.
    dup2(::open("/dev/null", O_RDONLY), STDIN_FILENO);
    std::signal(signal, SIG_DFL);
}

} // namespace

std::vector<std::string> program_arguments(int argc, const char* const* argv) {
    return {argv, argv + argc};
}

void prepare_standard_streams() {
    for (const int stream : {0, 1, 2})
        if (fcntl(stream, F_GETFD) == -1) ::open("/dev/null", stream == 0 ? O_WRONLY : O_RDONLY);
}

bool is_terminal(std::FILE* stream) {
    return isatty(fileno(stream)) != 0;
}

bool is_pipe(std::FILE* stream) {
    struct stat file{};
    return fstat(fileno(stream), &file) == 0 && S_ISFIFO(file.st_mode);
}

void write_to_standard_error(const std::string& text) {
    const auto handler = std::signal(SIGPIPE, SIG_IGN);
    std::fputs(text.c_str(), stderr);
    std::signal(SIGPIPE, handler);
}

void end_input_on_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, end_input) == SIG_IGN) std::signal(signal, SIG_IGN);
}

bool input_was_interrupted() {
    return signalled != 0;
}

} // namespace trowel::store
