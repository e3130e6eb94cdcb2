// Reading and writing bytes in order. Every number of more than one byte is big-endian.
#pragma once

#include <concepts>
#include <cstdint>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include <trowel/result.hpp>

#include "formats/file_message.hpp"
#include "formats/text.hpp"

namespace trowel::formats {

/// Ends a reader or writer at the first fault, so that its code can follow the format field by
/// field. It never leaves core: `attempt` turns it into a Result.
struct Refusal : std::runtime_error {
    explicit Refusal(FileMessage fault, Error::Cause why = Error::Cause::Other)
        : std::runtime_error(fault.about("The file")), reason(std::move(fault)), cause(why) {}
    FileMessage reason;
    Error::Cause cause;
};

/// Translates its message, as in refuse("{file} has no row {}", row).
template <class... Values>
[[noreturn]] void refuse(std::string_view english, const Values&... values) {
    throw Refusal(FileMessage(english, values...));
}

/// refuse() with a plural. The count is the first value.
template <class... Values>
[[noreturn]] void refusen(std::string_view one, std::string_view many, std::integral auto count,
                          const Values&... values) {
    throw Refusal(FileMessage::plural(one, many, static_cast<std::int64_t>(count), values...));
}

[[noreturn]] inline void refuse_as_newer() {
    throw Refusal(FileMessage(message("{file} comes from a newer Trowel: update to open it")),
                  Error::Cause::NewerVersion);
}

/// Runs a reader or writer. Here a Refusal gets the file's name.
template <class Work>
auto attempt(std::string_view name, const Work& work) -> Result<decltype(work())> {
    try {
        return work();
    } catch (const Refusal& refusal) {
        return fail(refusal.reason.about(printable(name)), refusal.cause);
    }
}

class ByteReader {
public:
    explicit ByteReader(std::string_view bytes, std::string_view part = message("header"))
        : rest_(bytes), part_(part) {}

    /// Names what is being read, for the message if the bytes run out. Mark it with message().
    void enter(std::string_view part) { part_ = part; }
    [[nodiscard]] std::string_view rest() const { return rest_; }

    std::string_view take(std::uint64_t count) {
        if (count > rest_.size()) cut_off();
        const std::string_view taken = rest_.substr(0, static_cast<std::size_t>(count));
        rest_.remove_prefix(taken.size());
        return taken;
    }
    void skip(std::uint64_t count) { take(count); }
    /// The next `count` bytes, as a part of their own.
    ByteReader section(std::string_view part, std::uint64_t count) {
        enter(part);
        return ByteReader(take(count), part);
    }

    int u8() { return static_cast<int>(number(1)); }
    int u16() { return static_cast<int>(number(2)); }
    int i16() { return static_cast<std::int16_t>(number(2)); }
    int u24() { return static_cast<int>(number(3)); }
    std::uint64_t u32() { return number(4); }
    std::uint64_t u64() { return number(8); }

    /// Seven bits a byte, lowest first; the top bit says that another byte follows.
    std::uint64_t varint() {
        std::uint64_t value = 0;
        for (int shift = 0; shift < 64; shift += 7) {
            const int byte = u8();
            value |= static_cast<std::uint64_t>(byte & 127) << shift;
            if (byte < 128) return value;
        }
        // Translators: {} is a part of the file, such as "header".
        refuse("{file} is damaged: a number never ends ({})", tr(part_));
    }

    /// A varint in which 0, 1, 2, 3... stand for 0, -1, 1, -2...
    std::int64_t signed_varint() {
        const std::uint64_t folded = varint();
        return static_cast<std::int64_t>((folded >> 1) ^ (0 - (folded & 1)));
    }

    /// Text after its one-byte length.
    std::string_view counted_text() { return take(u8()); }

    std::string_view zero_ended_text() {
        const std::string_view text = take(rest_.find('\0'));
        skip(1);
        return text;
    }

    [[noreturn]] void cut_off() const {
        // Translators: {} is the part of the file where it ends, such as "header".
        refuse("{file} is cut off ({})", tr(part_));
    }

private:
    std::uint64_t number(int bytes) {
        std::uint64_t value = 0;
        for (const char byte : take(bytes))
            value = value << 8 | static_cast<std::uint8_t>(byte);
        return value;
    }

    std::string_view rest_;
    std::string_view part_;
};

/// Each number is written modulo its width, which also gives two's complement.
class ByteWriter {
public:
    void u8(std::int64_t value) { bytes_ += static_cast<char>(value); }
    void u16(std::int64_t value) { number(value, 2); }
    void u32(std::int64_t value) { number(value, 4); }
    void u64(std::int64_t value) { number(value, 8); }

    void varint(std::uint64_t value) {
        for (; value >= 128; value >>= 7)
            bytes_ += static_cast<char>(value | 128);
        bytes_ += static_cast<char>(value);
    }

    void signed_varint(std::int64_t value) {
        varint((static_cast<std::uint64_t>(value) << 1) ^ static_cast<std::uint64_t>(value >> 63));
    }

    void append(std::string_view bytes) { bytes_ += bytes; }

    void zero_ended_text(std::string_view text) {
        append(text.substr(0, text.find('\0')));
        u8(0);
    }

    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    void number(std::int64_t value, int bytes) {
        while (bytes-- > 0)
            u8(value >> (8 * bytes));
    }

    std::string bytes_;
};

/// The byte at `offset`, or -1 past the end.
inline int byte_at(std::string_view bytes, std::size_t offset) {
    return offset < bytes.size() ? static_cast<std::uint8_t>(bytes[offset]) : -1;
}

/// The two's-complement value of the low four bits.
inline int signed_nibble(int bits) {
    return ((bits & 15) ^ 8) - 8;
}

} // namespace trowel::formats
