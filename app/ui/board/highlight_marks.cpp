#include "ui/board/highlight_marks.hpp"

#include <set>

#include "ui/board/artwork.hpp"

namespace trowel::ui {

namespace {

constexpr Colour best_gold = rgb(0xffc933);
constexpr Colour halo = rgb(0xffffff);
constexpr Colour dark_ink = rgb(0x1b1712);
// However small the cells, a mark stays large enough to find.
constexpr float smallest_mark_side = 14;
// A proof by the mine total can decide a whole board; the tiles behind tell the rest.
constexpr int most_marks_drawn = 600;

Pen pen_over(ImDrawList& list, const Gui& gui, const Camera& camera, Cell cell) {
    const float side = camera.cell_side();
    const float tile = side - tile_gap(side);
    const float drawn = std::max(tile, gui.px(smallest_mark_side));
    return {list, camera.box_of(cell).Min + ImVec2{tile - drawn, tile - drawn} / 2, drawn};
}

void draw_badge(const Pen& pen, Colour fill, Icon icon) {
    pen.disc({50, 50}, 37, halo);
    pen.disc({50, 50}, 32, fill);
    draw_icon(pen.within({26, 26}, 48), icon, halo);
}

void draw_mark(const Pen& pen, const Gui& gui, const Scene& scene, const Highlight& highlight) {
    const Theme& theme = gui.theme();
    const TileColours& tiles = theme.tiles_for(scene.mode);
    // A badge moves to the corner where it would hide something.
    const model::Face face = scene.face(highlight.cell);
    const bool bare = !scene.odds && (face == model::Face::Covered ||
                                      model::base_of(face) == model::Face::Revealed);
    const Pen badge = bare ? pen : pen.within({46, -14}, 68);
    switch (highlight.mark) {
    case MarkKind::Area: break;
    case MarkKind::Clue: pen.ring({50, 50}, 44, theme.clue, 8); break;
    case MarkKind::Safe: draw_badge(badge, safe_green, Icon::Check); break;
    case MarkKind::Mine: draw_badge(badge, mine_red, Icon::Cross); break;
    case MarkKind::KnownSafe:
        if (bare)
            draw_icon(pen.within({26, 24}, 48), Icon::Check, mix(tiles.ink, tiles.covered, 0.4F));
        break;
    case MarkKind::KnownMine:
        if (bare)
            draw_marker(pen, scene.mode, mix(tiles.ink, tiles.covered, 0.5F),
                        mix(tiles.flag, tiles.covered, 0.5F));
        break;
    case MarkKind::Chosen:
        pen.frame({-4, -4}, {104, 104}, theme.panel, 17, 19);
        pen.frame({-4, -4}, {104, 104}, theme.text, 17, 10);
        break;
    case MarkKind::Wrong:
        pen.frame({0, 0}, {100, 100}, mine_red, 13, 9);
        pen.disc({84, 16}, 23, mine_red);
        pen.line({{84, 5}, {84, 17}}, halo, 7);
        pen.disc({84, 28}, 4, halo);
        break;
    case MarkKind::Best:
        pen.frame({-3, -3}, {103, 103}, dark_ink, 15, 9);
        pen.disc({90, 10}, 24, dark_ink);
        draw_icon(pen.within({71, -10}, 38), Icon::Star, best_gold);
        break;
    }
}

void draw_letter(const Pen& pen, const Gui& gui, char letter) {
    const float radius = std::max(pen.length(19), std::min(gui.px(7), pen.length(38)));
    // A letter that is large for its cell moves out to the corner, clear of the number.
    const float inset = 10 * ImSaturate((pen.length(34) - radius) / pen.length(15));
    const ImVec2 centre = pen.at({inset, inset});
    pen.list().AddCircleFilled(centre, radius, gui.theme().clue);
    gui.fonts.figures(std::round(std::max(radius * 1.8F, gui.px(11))))
        .draw_centred(pen.list(), centre, gui.theme().panel, {&letter, 1});
}

void draw_area(ImDrawList& list, const Gui& gui, const Camera& camera, const std::set<Cell>& area) {
    const float half = gui.px(3) / 2;
    const auto edge = [&](ImVec2 from, ImVec2 to) {
        list.AddRectFilled(from - ImVec2{half, half}, to + ImVec2{half, half}, gui.theme().clue);
    };
    for (const Cell cell : area) {
        ImRect box = camera.box_of(cell);
        box.Translate(ImVec2{-1, -1} * std::floor(camera.cell_side() / 34));
        list.AddRectFilled(box.Min, box.Max, faded(gui.theme().clue, 0.22F));
        if (!area.contains({cell.row - 1, cell.col})) edge(box.GetTL(), box.GetTR());
        if (!area.contains({cell.row + 1, cell.col})) edge(box.GetBL(), box.GetBR());
        if (!area.contains({cell.row, cell.col - 1})) edge(box.GetTL(), box.GetBL());
        if (!area.contains({cell.row, cell.col + 1})) edge(box.GetTR(), box.GetBR());
    }
}

} // namespace

void draw_highlights(ImDrawList& list, const Gui& gui, const Camera& camera, const Scene& scene) {
    const CellBlock visible = camera.visible();
    std::set<Cell> area;
    std::vector<Highlight> shown;
    for (const Highlight& highlight : scene.highlights) {
        if (area.size() + shown.size() >= most_marks_drawn) break;
        if (highlight.mark == MarkKind::Area)
            area.insert(highlight.cell);
        else if (visible.contains(highlight.cell))
            shown.push_back(highlight);
    }
    draw_area(list, gui, camera, area);
    for (const Highlight& highlight : shown)
        draw_mark(pen_over(list, gui, camera, highlight.cell), gui, scene, highlight);
    for (const Highlight& highlight : shown)
        if (highlight.letter != 0)
            draw_letter(pen_over(list, gui, camera, highlight.cell), gui, highlight.letter);
}

// Dark and light together stand out on any tile.
void draw_cursor(ImDrawList& list, const Gui& gui, const Camera& camera, Cell cell) {
    const Pen pen = pen_over(list, gui, camera, cell);
    pen.frame({-5, -5}, {105, 105}, gui.theme().panel, 17, 16);
    pen.frame({-5, -5}, {105, 105}, gui.theme().accent, 17, 10);
}

} // namespace trowel::ui
