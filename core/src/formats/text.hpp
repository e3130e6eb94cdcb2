// Text in other programs' files, which seldom say how it is encoded.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace trowel::formats {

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
/// Strictly decimal, with an optional minus sign.
std::optional<int> whole_number(std::string_view text);

} // namespace trowel::formats
