#include "formats/bytes.hpp"

namespace trowel::formats {

std::uint64_t ByteReader::varint() {
    std::uint64_t value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
        const int byte = u8();
        value |= static_cast<std::uint64_t>(byte & 127) << shift;
        if (byte < 128) return value;
    }
    refuse("is damaged: a number in the {} never ends", part_);
}

std::int64_t ByteReader::signed_varint() {
    const std::uint64_t folded = varint();
    return static_cast<std::int64_t>((folded >> 1) ^ (0 - (folded & 1)));
}

std::string_view ByteReader::zero_ended_text() {
    const std::string_view text = take(rest_.find('\0'));
    skip(1);
    return text;
}

void ByteReader::cut_off() const {
    refuse("is cut off in the {}", part_);
}

void ByteWriter::varint(std::uint64_t value) {
    for (; value >= 128; value >>= 7)
        bytes_ += static_cast<char>(value | 128);
    bytes_ += static_cast<char>(value);
}

void ByteWriter::signed_varint(std::int64_t value) {
    varint((static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63));
}

void ByteWriter::zero_ended_text(std::string_view text) {
    append(text.substr(0, text.find('\0')));
    u8(0);
}

void ByteWriter::number(std::int64_t value, int bytes) {
    while (bytes-- > 0)
        u8(value >> (8 * bytes));
}

} // namespace trowel::formats
