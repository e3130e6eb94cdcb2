#include "formats/text.hpp"

#include <algorithm>
#include <cstdint>

#include <iconv.h>

namespace trowel::formats {

namespace {

constexpr std::size_t longest_name_bytes = 400;

bool is_ascii(std::string_view bytes) {
    return std::ranges::all_of(bytes, [](char byte) { return (byte & 0x80) == 0; });
}

std::optional<std::string> recode(std::string_view bytes, const char* from, const char* to) {
    iconv_t converter = iconv_open(to, from);
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string source(bytes);
    std::string result(3 * bytes.size() + 4, '\0');
    char* in = source.data();
    char* out = result.data();
    std::size_t in_left = source.size();
    std::size_t out_left = result.size();
    const std::size_t status = iconv(converter, &in, &in_left, &out, &out_left);
    iconv_close(converter);
    if (status == static_cast<std::size_t>(-1)) return std::nullopt;
    result.resize(result.size() - out_left);
    return result;
}

std::string guess_utf8(std::string_view bytes, const std::string& likely_encoding) {
    if (is_ascii(bytes)) return std::string(bytes);
    for (const char* encoding : {likely_encoding.c_str(), "GB18030", "WINDOWS-1252", "ISO-8859-1"})
        if (auto text = to_utf8(bytes, encoding)) return std::move(*text);
    return "?";
}

} // namespace

bool is_utf8(std::string_view bytes) {
    // UTF-8 to UTF-8 would let code points above U+10FFFF through.
    return is_ascii(bytes) || recode(bytes, "UTF-8", "UTF-16LE");
}

std::optional<std::string> to_utf8(std::string_view bytes, const std::string& encoding) {
    // To iconv, an empty name means the locale's, and a slash begins options.
    if (encoding.empty() || encoding.find('/') != std::string::npos) return std::nullopt;
    auto text = recode(bytes, encoding.c_str(), "UTF-8");
    return text && is_utf8(*text) ? text : std::nullopt;
}

std::string decode_name(std::string_view bytes, const std::string& likely_encoding) {
    std::string name = printable(guess_utf8(bytes.substr(0, 1 << 16), likely_encoding));
    if (name.size() > longest_name_bytes) {
        std::size_t end = longest_name_bytes;
        while ((name[end] & 0xc0) == 0x80)
            --end;
        name.resize(end);
    }
    return std::string(trimmed(name));
}

std::string without_byte_order_mark(std::string_view bytes) {
    if (bytes.starts_with(byte_order_mark))
        return std::string(bytes.substr(byte_order_mark.size()));
    if (bytes.starts_with("\xff\xfe") || bytes.starts_with("\xfe\xff"))
        if (auto text = to_utf8(bytes, "UTF-16")) return std::move(*text);
    return std::string(bytes);
}

std::string printable(std::string_view text) {
    std::string shown;
    for (const char letter : text) {
        const auto byte = static_cast<std::uint8_t>(letter);
        const bool ends_c1_control = shown.ends_with('\xc2') && byte >= 0x80 && byte < 0xa0;
        if (ends_c1_control) shown.pop_back();
        shown += byte < 32 || byte == 127 || ends_c1_control ? ' ' : letter;
    }
    return shown;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::string lower_case(std::string_view text) {
    std::string lower(text);
    for (char& letter : lower)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return lower;
}

std::optional<int> take_digits(std::string_view& text) {
    const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
    text.remove_prefix(digits.size());
    return whole_number(digits);
}

std::optional<std::string_view> Lines::next() {
    if (rest_.empty()) return std::nullopt;
    const std::string_view line = rest_.substr(0, rest_.find(line_end_));
    rest_.remove_prefix(std::min(line.size() + 1, rest_.size()));
    return line;
}

} // namespace trowel::formats
