#include "school/diagram.hpp"

#include <algorithm>
#include <span>

#include <fmt/format.h>

#include "board/cells.hpp"

namespace trowel::school {

// Fills are part of the picture, so unlike backgrounds they print whatever the browser's settings.
const std::string_view diagram_style = R"(
svg { display: block; max-width: 100%; stroke-linecap: round; stroke-linejoin: round }
svg text { text-anchor: middle; font-size: 12px; font-weight: 600 }
svg .axis { font-size: 7.5px; font-weight: 400; fill: #555 }
svg .badge { font-size: 9.5px; fill: #fff }
svg rect { stroke: #777; stroke-width: .5; fill: #fff }
svg .covered { fill: #dedad2 }
svg .shaded { fill: #a39c8e }
svg .mark { fill: none; stroke: #000; stroke-width: 1.4 }
svg .opening { stroke: #000; stroke-dasharray: 1.5 1.5 }
svg .framed { fill: none; stroke: #000; stroke-width: 1.6 }
svg .tally { font-size: 7.5px }
svg .ring { fill: none; stroke: #000; stroke-width: 1.1 }
svg .flag { stroke: #000; stroke-width: 1 }
svg .earlier { opacity: .45 }
)";

namespace {

constexpr int diagram_cell = 20;
constexpr int diagram_margin = 12;

constexpr std::string_view flag_shape = R"(<path class="flag" d="M7 16V4l8 3.5-8 3.5"/>)";
constexpr std::string_view stake_shape =
    R"(<path class="flag" d="M9 3h2v11l-1 3.5L9 14zM5.5 5h9v5h-9z"/>)";
constexpr std::string_view opening_shape =
    R"(<rect class="opening" x="4" y="4" width="12" height="12" rx="2"/>)";
constexpr std::string_view mine_shape =
    R"(<circle cx="10" cy="10" r="4"/><path class="mark" d="M10 4v12M4 10h12M6 6l8 8m0-8l-8 8"/>)";
constexpr std::string_view frame_shape =
    R"(<rect class="framed" x="1" y="1" width="18" height="18"/>)";
constexpr std::string_view broken_shape = R"(<circle class="ring" cx="10" cy="10" r="9.4"/>)";
constexpr std::string_view ring_shape = R"(<circle class="ring" cx="10" cy="10" r="7.2"/>)";
/// On the corner, where it clears the rings of all four cells.
constexpr std::string_view badge_shape = R"(<circle r="6"/>)";

std::string square_shape(std::string_view kind) {
    return fmt::format(R"(<rect class="{}" width="20" height="20"/>)", kind);
}

std::string text_shape(std::string_view kind, int x, int y, const std::string& text) {
    return fmt::format(R"(<text class="{}" x="{}" y="{}">{}</text>)", kind, x, y, text);
}

std::string number_shape(Mode mode, int number) {
    const std::string zero = mode == Mode::Dig ? "&ndash;" : mode == Mode::Bombs ? "0" : "";
    return text_shape("number", 10, 14, number == 0 ? zero : std::to_string(number));
}

/// The sides of a cell that are on the rim of its group, and in the first cell the group's mines.
std::string group_shape(const CellGroup& group, Cell cell) {
    const auto side = [&](int down, int right, const char* path) {
        const Cell beside{cell.row + down, cell.col + right};
        return std::ranges::binary_search(group.cells, beside) ? "" : path;
    };
    return fmt::format(R"(<path class="mark" d="{}{}{}{}"/>)", side(-1, 0, "M0 0h20"),
                       side(1, 0, "M0 20h20"), side(0, -1, "M0 0v20"), side(0, 1, "M20 0v20")) +
           (cell == group.cells.front() ? text_shape("tally", 10, 13, label_of(group)) : "");
}

} // namespace

std::string diagram(Mode mode, const Exercise& exercise, const Highlights& highlights,
                    double cell_millimetres) {
    const Region view = exercise.view;
    const int width = view.size.cols * diagram_cell + diagram_margin + 1;
    const int height = view.size.rows * diagram_cell + diagram_margin + 1;
    std::string svg =
        fmt::format(R"(<svg viewBox="{0} {0} {1} {2}" style="width:{3:.1f}mm">)", -diagram_margin,
                    width, height, cell_millimetres * width / diagram_cell);
    const auto draw = [&](Cell cell, std::string_view shape, std::string_view kind = "cell") {
        if (!view.contains(cell)) return;
        svg += fmt::format(R"svg(<g class="{}" transform="translate({} {})">{}</g>)svg", kind,
                           (cell.col - view.first.col) * diagram_cell,
                           (cell.row - view.first.row) * diagram_cell, shape);
    };
    const auto draw_all = [&](std::span<const Cell> cells, std::string_view shape,
                              std::string_view kind) {
        for (const Cell cell : cells)
            draw(cell, shape, kind);
    };

    for (int row = view.first.row; row < view.first.row + view.size.rows; ++row)
        draw({row, view.first.col}, text_shape("axis", -6, 13, std::to_string(row + 1)));
    for (int col = view.first.col; col < view.first.col + view.size.cols; ++col)
        draw({view.first.row, col}, text_shape("axis", 10, -4, std::to_string(col + 1)));
    const Position& position = exercise.position;
    for (const Cell cell : every_cell(position.size()))
        draw(cell, position.is_open(cell)
                       ? square_shape("open") + number_shape(mode, position.number(cell))
                       : square_shape("covered"));
    const std::string_view marker = mode == Mode::Dig ? stake_shape : flag_shape;
    draw_all(highlights.area, square_shape("shaded"), "area");
    draw_all(highlights.found_mines, marker, "earlier");
    draw_all(highlights.found_safe, opening_shape, "earlier");
    draw_all(highlights.supposed_mines, mine_shape, "earlier");
    draw_all(highlights.supposed_safe, opening_shape, "earlier");
    draw_all(highlights.premises, text_shape("tally", 16, 8, "?"), "premise");
    draw_all(exercise.flags, marker, "given");
    draw_all(highlights.clues, ring_shape, "clue");
    if (highlights.broken) draw(*highlights.broken, broken_shape);
    draw_all(highlights.safe, opening_shape, "safe");
    draw_all(highlights.mines, marker, "earlier");
    draw_all(highlights.framed, frame_shape, "change");
    for (const CellGroup& group : highlights.groups)
        for (const Cell cell : group.cells)
            draw(cell, group_shape(group, cell));
    for (const Badge& badge : highlights.badges)
        draw(badge.cell,
             std::string(badge_shape) + text_shape("badge", 0, 3, std::string(1, badge.letter)));
    return svg + "</svg>\n";
}

} // namespace trowel::school
