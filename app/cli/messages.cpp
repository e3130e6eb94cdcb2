#include "cli/messages.hpp"

#include <csignal>
#include <cstdio>

#include <fcntl.h>

namespace trowel::cli {

void reserve_standard_streams() {
    for (const int stream : {0, 1, 2})
        if (fcntl(stream, F_GETFD) == -1) ::open("/dev/null", stream == 0 ? O_WRONLY : O_RDONLY);
}

void note(std::string_view text, std::string_view line_end) {
    // A broken pipe on standard error must not end the program. On standard output it still does.
    const auto handler = std::signal(SIGPIPE, SIG_IGN);
    std::fputs((std::string(text) += line_end).c_str(), stderr);
    std::signal(SIGPIPE, handler);
}

Exit complain(const Error& error, Exit status) {
    note("trowel: " + error.message);
    return status;
}

Exit complain(const Error& error) {
    return complain(error,
                    error.cause == Error::Cause::OutOfBudget ? Exit::Failed : Exit::BadInput);
}

} // namespace trowel::cli
