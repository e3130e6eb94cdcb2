#include "cli/play/typed_lines.hpp"

#include <cstdio>

#include "cli/play/request.hpp"
#include "formats/text.hpp"
#include "store/io/system_calls_terminal.hpp"

namespace trowel::cli {

namespace {

constexpr std::size_t longest_utf16_input = 16 << 20;

} // namespace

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
    if (store::input_was_interrupted() || (byte == EOF && line.empty())) return std::nullopt;
    return line;
}

} // namespace trowel::cli
