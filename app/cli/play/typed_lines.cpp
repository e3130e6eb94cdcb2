#include "cli/play/typed_lines.hpp"

#include <csignal>
#include <cstdio>

#include <fcntl.h>
#include <unistd.h>

#include "cli/play/request.hpp"
#include "formats/text.hpp"

namespace trowel::cli {

namespace {

constexpr std::size_t longest_utf16_input = 16 << 20;

volatile std::sig_atomic_t signalled = 0; // NOLINT(*-non-const-global-variables)

void end_input(int signal) {
    signalled = 1;
    // A read that is under way or about to start then finds the end of the input.
    dup2(::open("/dev/null", O_RDONLY), STDIN_FILENO);
    std::signal(signal, SIG_DFL);
}

} // namespace

void end_input_on_signals() {
    for (const int signal : {SIGINT, SIGTERM, SIGHUP})
        if (std::signal(signal, end_input) == SIG_IGN) std::signal(signal, SIG_IGN);
}

std::optional<std::string> TypedLines::next() {
    const auto next_byte = [&]() -> int {
        if (!decoded_) return std::getchar();
        if (decoded_read_ == decoded_->size()) return EOF;
        return static_cast<unsigned char>((*decoded_)[decoded_read_++]);
    };
    std::string line;
    int byte = 0;
    while ((byte = next_byte()) != EOF && byte != '\n' && byte != '\r') {
        if (line.size() <= longest_line) line += static_cast<char>(byte);
        if (at_start_ && (line == "\xff\xfe" || line == "\xfe\xff")) {
            while (line.size() < longest_utf16_input && (byte = std::getchar()) != EOF)
                line += static_cast<char>(byte);
            decoded_ = formats::without_byte_order_mark(line);
            at_start_ = false;
            line.clear();
        }
    }
    at_start_ = false;
    // Half a line, cut off by a signal, could name another cell than the one meant.
    if (signalled != 0 || (byte == EOF && line.empty())) return std::nullopt;
    return line;
}

} // namespace trowel::cli
