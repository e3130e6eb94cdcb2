// Text from outside, which seldom says how it is encoded.
#pragma once

#include <charconv>
#include <optional>
#include <string>
#include <string_view>

namespace trowel::formats {

inline constexpr std::string_view byte_order_mark = "\xef\xbb\xbf";

/// Empty if the encoding is unknown or the bytes are not valid in it.
std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding);
bool is_utf8(std::string_view bytes);

/// A player's name in UTF-8: trimmed, printable and of bounded length. Without an encoding that
/// fits, it tries GB18030 and then Windows-1252, so it never fails.
std::string decode_name(std::string_view bytes, const std::string& likely_encoding = "UTF-8");

/// A text file without its byte-order mark, converted if that mark says UTF-16.
std::string without_byte_order_mark(std::string_view bytes);

/// With control characters replaced by spaces, so that it stays one line and cannot steer a
/// terminal.
std::string printable(std::string_view text);
std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);
/// Strictly decimal, with a minus sign only where the type has one.
template <class Integer = int>
std::optional<Integer> whole_number(std::string_view text) {
    Integer value{};
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    if (error != std::errc{} || stop != text.data() + text.size()) return std::nullopt;
    return value;
}

/// Takes the digits off the front of the text. Empty if there are none, or too many.
std::optional<int> take_digits(std::string_view& text);

/// Splits a text into lines, whichever system's line ends it has.
class Lines {
public:
    explicit Lines(std::string_view text)
        : rest_(text), line_end_(text.find('\n') == std::string_view::npos ? '\r' : '\n') {}

    /// A line that ended in CR LF keeps its CR.
    std::optional<std::string_view> next();
    [[nodiscard]] std::string_view rest() const { return rest_; }

private:
    std::string_view rest_;
    char line_end_;
};

} // namespace trowel::formats
