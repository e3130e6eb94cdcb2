// Drawing. Mouse and keys are in board_input.cpp and board_keys.cpp.
#include "ui/board/board_view.hpp"

#include "board/cells.hpp"
#include "text/translate.hpp"
#include "ui/board/coordinates.hpp"
#include "ui/board/highlight_marks.hpp"
#include "ui/board/layout_gallery.hpp"
#include "ui/board/odds_overlay.hpp"

namespace trowel::ui {

void BoardView::draw(const Scene& scene, ImVec2 size, std::optional<int> cell_size) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect room{corner, corner + size};
    ImRect view = scene.layouts ? draw_layout_gallery(gui_, scene, room) : room;
    const bool has_coordinates = settings_.coordinates || settings_.speech;
    if (has_coordinates) view = view_within_coordinates(gui_, scene, view);
    ImGui::Dummy(size);
    scale_ = gui_.scale();
    camera_.frame(scene.size, view, scale_, cell_size);
    if (!scene.size.contains(cursor_)) cursor_ = {};
    take_part_in_focus(scene);
    grant_wish(scene);
    if (has_coordinates) draw_coordinates(gui_, camera_, scene);

    const TileStyle style{&gui_.theme(), scene.mode, gui_.background, settings_.check_numbers};
    const auto minimap = minimap_box();
    if ((minimap || !camera_.detailed()) && overview_.refresh(gui_.platform, scene, style))
        gui_.redraw_in({});

    // Marks on the rim of a board that is wholly in view may overhang it a little.
    ImRect clip = view;
    if (!minimap) clip.Expand(gui_.px(10));
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(clip.Min, clip.Max, true);
    if (camera_.detailed()) {
        const auto hand = cursor_shown_ ? cursor_ : pointing(InputKind::Move).cell;
        tiles_.draw(gui_, camera_, scene, style, scene.press_at ? scene.press_at : hand);
        if (scene.odds) draw_odds_overlay(list, gui_, camera_, scene);
        draw_hover(scene);
    } else {
        overview_.draw(list, camera_.board_box());
    }
    if (cursor_shown_ && scene.interactive) draw_cursor(list, gui_, camera_, cursor_);
    draw_highlights(list, gui_, camera_, scene);
    if (minimap) draw_minimap(*minimap);
    list.PopClipRect();
    describe(gui_.probe, scene);
}

void BoardView::draw_hover(const Scene& scene) const {
    const auto cell = pointing(InputKind::Move).cell;
    if (!cell || !scene.interactive || cursor_shown_ || scene.press != Press::None ||
        any_popup_open() || model::has_number(scene.face(*cell)))
        return;
    const float side = camera_.cell_side();
    const float tile = side - tile_gap(side);
    const Colour glow = gui_.theme().outlines ? gui_.theme().accent : IM_COL32_WHITE;
    Pen(*ImGui::GetWindowDrawList(), camera_.box_of(*cell).Min, tile)
        .box({0, 0}, {100, 100}, faded(glow, 0.22F), 13);
}

std::optional<ImRect> BoardView::minimap_box() const {
    if (camera_.shows_all()) return std::nullopt;
    const ImVec2 board = camera_.board_box().GetSize();
    const float shrink = Camera::minimap_side * scale_ / std::max(board.x, board.y);
    const ImVec2 size = snapped(ImMax(board * shrink, ImVec2{12, 12} * scale_));
    const ImVec2 far_corner = snapped(camera_.view().Max - ImVec2{10, 10} * scale_);
    return ImRect{far_corner - size, far_corner};
}

void BoardView::draw_minimap(ImRect box) const {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImRect mount = box;
    mount.Expand(gui_.px(5));
    list.AddRectFilled(mount.Min, mount.Max, gui_.theme().panel, gui_.px(6));
    outline(list, mount, gui_.theme().muted, gui_.px(6), 1);
    overview_.draw(list, box);

    const ImRect board = camera_.board_box();
    const auto on_map = [&](ImVec2 screen) {
        return ImLerp(box.Min, box.Max,
                      ImClamp((screen - board.Min) / board.GetSize(), {0, 0}, {1, 1}));
    };
    ImRect window{on_map(camera_.view().Min), on_map(camera_.view().Max)};
    window.Expand(gui_.px(3));
    outline(list, window, gui_.theme().panel, gui_.px(2), gui_.px(3));
    outline(list, window, gui_.theme().accent, gui_.px(2), gui_.px(2));
    gui_.probe.area("Minimap", box);
    if (drag_ == Drag::None && ImGui::ItemAdd(box, 0))
        gui_.tooltip(tr("Drag here to move the view. On the board itself, hold Ctrl and drag."));
}

void BoardView::describe(Probe& probe, const Scene& scene) const {
    constexpr int most_cells_described = 10'000;
    if (!probe.enabled()) return;
    probe.area("View", camera_.view());
    probe.area("Board", camera_.board_box());
    probe.fact("rows", static_cast<double>(scene.size.rows));
    probe.fact("cols", static_cast<double>(scene.size.cols));
    probe.fact("cursor", static_cast<double>(scene.size.index(cursor_)));
    probe.fact("highlights", static_cast<double>(scene.highlights.size()));
    if (scene.size.cells() > most_cells_described) return;
    // One letter for each model::Face, in order.
    constexpr std::string_view letters = "012345678abcdefghi.........!!!!!!!!!#_F?XM+*pP";
    static_assert(letters.size() == model::face_count);
    std::string faces;
    for (const Cell cell : every_cell(scene.size))
        faces += letters[static_cast<std::size_t>(tiles_.pressed(cell) ? model::Face::Pressed
                                                                       : scene.face(cell))];
    probe.fact("faces", faces);
}

} // namespace trowel::ui
