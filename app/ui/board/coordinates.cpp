#include "ui/board/coordinates.hpp"

#include "coach/narration.hpp"

namespace trowel::ui {
namespace {

ImVec2 coordinate_margin(const Gui& gui, const Scene& scene) {
    const std::string last_row = std::to_string(scene.origin.row + scene.size.rows);
    return snapped(gui.fonts[Type::Small].measure(last_row) + ImVec2{gui.px(12), gui.px(10)});
}

} // namespace

ImRect view_within_coordinates(const Gui& gui, const Scene& scene, ImRect view) {
    view.Min = ImMin(view.Min + coordinate_margin(gui, scene), view.Max - ImVec2{1, 1});
    return view;
}

void draw_coordinates(const Gui& gui, const Camera& camera, const Scene& scene) {
    const Font font = gui.fonts[Type::Small];
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const ImVec2 edge =
        ImMax(camera.board_box().Min, camera.view().Min) - coordinate_margin(gui, scene) / 2;
    // Where the labels would run together, only every few cells have one.
    const auto every = [&](float label) {
        return static_cast<int>(std::ceil((label + gui.px(3)) / camera.cell_side()));
    };
    const auto [first, end] = camera.visible();
    const int across = every(font.measure(column_name(scene.origin.col + end.col - 1)).x);
    for (int col = first.col; col < end.col; ++col)
        if (const float x = camera.box_of({0, col}).GetCenter().x;
            col % across == 0 && x > camera.view().Min.x && x < camera.view().Max.x)
            font.draw_centred(list, {x, edge.y}, gui.theme().muted,
                              column_name(scene.origin.col + col));
    for (int row = first.row; row < end.row; ++row)
        if (const float y = camera.box_of({row, 0}).GetCenter().y;
            row % every(font.size) == 0 && y > camera.view().Min.y && y < camera.view().Max.y)
            font.draw_centred(list, {edge.x, y}, gui.theme().muted,
                              std::to_string(scene.origin.row + row + 1));
}

} // namespace trowel::ui
