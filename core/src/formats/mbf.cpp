// MBF and ABF, which are one format: a bare board. Players also paste its bytes in hexadecimal.

#include "formats/codecs.hpp"
#include "formats/layouts.hpp"

namespace trowel::formats {

namespace {

constexpr std::size_t mbf_header_bytes = 4;

/// It ends before the first pair that is not two hexadecimal digits.
std::string leading_hex_bytes(std::string_view digits) {
    std::string bytes;
    for (; digits.size() >= 2; digits.remove_prefix(2)) {
        const auto byte = whole_number<std::uint8_t>(digits.substr(0, 2), 16);
        if (!byte) break;
        bytes += static_cast<char>(*byte);
    }
    return bytes;
}

/// Empty unless there is a header, with no more mines than cells.
std::optional<int> stated_mbf_mines(std::string_view bytes) {
    if (bytes.size() < mbf_header_bytes) return std::nullopt;
    const int mines = ByteReader(bytes.substr(2)).u16();
    return mines <= byte_at(bytes, 0) * byte_at(bytes, 1) ? std::optional(mines) : std::nullopt;
}

std::size_t mbf_length(int mines) {
    return mbf_header_bytes + 2 * static_cast<std::size_t>(mines);
}

} // namespace

bool looks_like_mbf(std::string_view bytes) {
    const auto mines = stated_mbf_mines(bytes);
    return mines && bytes.size() == mbf_length(*mines);
}

Recording read_mbf(std::string_view bytes, NameDecoder& /*names*/) {
    ByteReader in(bytes);
    Recording board = bare_board(read_sized_mine_list(in));
    if (!in.rest().empty())
        refusen("{file} is not an MBF board: {} byte follows its last mine",
                "{file} is not an MBF board: {} bytes follow its last mine", in.rest().size());
    return board;
}

bool looks_like_mbf_hex(std::string_view bytes) {
    const std::string digits = without_blanks(opening_text(bytes));
    const std::string decoded = leading_hex_bytes(digits);
    const auto mines = stated_mbf_mines(decoded);
    // The right length marks it even if a digit is mistyped.
    return mines &&
           (decoded.size() == digits.size() / 2 || digits.size() == 2 * mbf_length(*mines));
}

Recording read_mbf_hex(std::string_view bytes, NameDecoder& names) {
    const std::string digits = without_blanks(without_byte_order_mark(bytes));
    const std::string decoded = leading_hex_bytes(digits);
    if (decoded.size() < digits.size() / 2)
        refuse("{file} is damaged: byte {} is not two hexadecimal digits", decoded.size() + 1);
    if (const auto mines = stated_mbf_mines(decoded)) {
        const std::size_t wanted = 2 * mbf_length(*mines);
        if (digits.size() < wanted)
            refusen(
                "{file} is cut off: as an MBF board it takes {} hexadecimal digit, and it has {}",
                "{file} is cut off: as an MBF board it takes {} hexadecimal digits, and it has {}",
                wanted, digits.size());
        if (digits.size() > wanted)
            refusen(
                "{file} is too long: as an MBF board it takes {} hexadecimal digit, and it has {}",
                "{file} is too long: as an MBF board it takes {} hexadecimal digits, and it has {}",
                wanted, digits.size());
    }
    return read_mbf(decoded, names);
}

std::string write_mbf(const Recording& game) {
    check_classic_board(game, "MBF", 255);
    ByteWriter out;
    out.u8(game.layout.size().cols);
    out.u8(game.layout.size().rows);
    out.u16(game.layout.mines());
    for (const Cell mine : game.layout.mine_cells()) {
        out.u8(mine.col);
        out.u8(mine.row);
    }
    return out.bytes();
}

} // namespace trowel::formats
