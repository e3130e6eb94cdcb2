#include "ui/board/tiles.hpp"

#include <algorithm>

#include "board/cells.hpp"

namespace trowel::ui {

using model::Face;

namespace {

constexpr Millis fade_length{110};
constexpr Millis ripple_step{9};
constexpr Millis longest_ripple{160};
constexpr std::size_t most_fades = 2500;

bool looks_pressed(const Scene& scene, std::optional<Cell> pointer, Cell cell, Face face) {
    if (scene.press == Press::None || !pointer) return false;
    const bool pressable = face == Face::Covered || face == Face::Question || face == Face::Peek;
    return pressable && distance(cell, *pointer) <= (scene.press == Press::Block ? 1 : 0);
}

} // namespace

void Tiles::draw(Gui& gui, const Camera& camera, const Scene& scene, const TileStyle& style,
                 std::optional<Cell> pointer) {
    sprites_.prepare(gui.platform, gui.fonts, style, static_cast<int>(camera.cell_side()),
                     gui.scale());
    const bool same_board = drawn_.size() == scene.size;
    const bool fading = same_board && scene.revision != revision_ && gui.animations;
    revision_ = scene.revision;
    if (!same_board) {
        drawn_ = Grid(scene.size, Face::Covered);
        fades_.clear();
    }

    ImDrawList& list = *ImGui::GetWindowDrawList();
    push_texture(list, sprites_.texture());
    const auto [first, end] = camera.visible();
    const float side = camera.cell_side();
    for (int row = first.row; row < end.row; ++row) {
        list.PrimReserve(6 * (end.col - first.col), 4 * (end.col - first.col));
        ImVec2 corner = camera.box_of({row, first.col}).Min;
        for (int col = first.col; col < end.col; ++col, corner.x += side) {
            const Cell cell{row, col};
            Face face = scene.face(cell);
            if (looks_pressed(scene, pointer, cell, face)) face = Face::Pressed;
            if (const Face before = std::exchange(drawn_[cell], face); fading && before != face)
                begin_fade(cell, before, pointer, gui.now);
            const ImRect& uv = sprites_.uv(face, cell);
            list.PrimRectUV(corner, corner + ImVec2{side, side}, uv.Min, uv.Max, IM_COL32_WHITE);
        }
    }
    draw_fades(list, camera, gui.now);
    pop_texture(list);
    if (!fades_.empty()) gui.redraw_in({});
}

void Tiles::begin_fade(Cell cell, Face from, std::optional<Cell> origin, Instant now) {
    // The cell under the pointer does not fade, so that a click shows at once.
    const int steps = origin ? distance(cell, *origin) : 1;
    if (steps == 0 || fades_.size() >= most_fades) return;
    fades_.push_back({cell, from, now + std::min(ripple_step * (steps - 1), longest_ripple)});
}

void Tiles::draw_fades(ImDrawList& list, const Camera& camera, Instant now) {
    std::erase_if(fades_, [&](const Fade& fade) { return now >= fade.start + fade_length; });
    for (const Fade& fade : fades_) {
        const float left =
            1 - ImSaturate(std::chrono::duration<float>(now - fade.start) / fade_length);
        const ImRect box = camera.box_of(fade.cell);
        const ImRect& uv = sprites_.uv(fade.from, fade.cell);
        list.PrimReserve(6, 4);
        list.PrimRectUV(box.Min, box.Max, uv.Min, uv.Max, faded(IM_COL32_WHITE, left * left));
    }
}

} // namespace trowel::ui
