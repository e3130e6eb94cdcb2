// MBF and ABF, which are one format: a bare board.

#include "formats/codecs.hpp"
#include "formats/layouts.hpp"

namespace trowel::formats {

bool looks_like_mbf(std::string_view bytes) {
    if (bytes.size() < 4) return false;
    const int mines = ByteReader(bytes.substr(2)).u16();
    return std::ssize(bytes) == 4 + 2 * mines && mines <= byte_at(bytes, 0) * byte_at(bytes, 1);
}

Recording read_mbf(std::string_view bytes, NameDecoder& /*names*/) {
    ByteReader in(bytes);
    Recording board = bare_board(read_sized_mine_list(in));
    if (!in.rest().empty())
        refuse("is not an MBF board: {} bytes follow its last mine", in.rest().size());
    return board;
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
