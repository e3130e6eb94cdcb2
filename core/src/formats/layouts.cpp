#include "formats/layouts.hpp"

namespace trowel::formats {

Size checked_size(std::int64_t rows, std::int64_t cols) {
    if (rows < 1 || cols < 1 || rows > max_side || cols > max_side)
        refuse("has a board of {} x {}, and a side must be from 1 to {}", rows, cols, max_side);
    return {static_cast<int>(rows), static_cast<int>(cols)};
}

void check_mine_count(const Layout& layout, int stated) {
    if (layout.mines() != stated)
        refuse("is damaged: it states {} mines and its board has {}", stated, layout.mines());
}

Layout read_mine_list(ByteReader& in, Size size, int mines, MineSpelling spelling) {
    if (mines > size.cells())
        refuse("is damaged: it has {} mines on {} cells", mines, size.cells());
    in.enter("list of mines");
    Layout layout(size);
    while (layout.mines() < mines) {
        const int first = in.u8() - spelling.base;
        const int second = in.u8() - spelling.base;
        const Cell cell = spelling.row_first ? Cell{first, second} : Cell{second, first};
        if (!size.contains(cell))
            refuse("is damaged: the mine at {},{} is off the {} x {} board", cell.row, cell.col,
                   size.rows, size.cols);
        if (layout.is_mine(cell))
            refuse("is damaged: the mine at {},{} is listed twice", cell.row, cell.col);
        layout.set_mine(cell, true);
    }
    return layout;
}

std::size_t bitmap_bytes(Size size) {
    return static_cast<std::size_t>(size.cells() + 7) / 8;
}

Layout layout_from_bitmap(std::string_view bitmap, Size size) {
    Layout layout(size);
    for (int index = 0; index < size.cells(); ++index)
        if ((bitmap[index / 8] & (128 >> index % 8)) != 0) layout.set_mine(size.cell(index), true);
    return layout;
}

std::string bitmap_of(const Layout& layout) {
    std::string bitmap(bitmap_bytes(layout.size()), '\0');
    for (const Cell mine : layout.mine_cells()) {
        const int index = layout.size().index(mine);
        bitmap[index / 8] = static_cast<char>(bitmap[index / 8] | (128 >> index % 8));
    }
    return bitmap;
}

} // namespace trowel::formats
