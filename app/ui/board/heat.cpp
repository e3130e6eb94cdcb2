#include "ui/board/heat.hpp"

#include <array>

#include "ui/board/artwork.hpp"

namespace trowel::ui {

namespace {

constexpr Colour heat_ink = rgb(0x1b1712);
constexpr float smallest_labelled_side = 19;
constexpr float smallest_side_with_sign = 38;

// Most cells of a real game lie below a third, so that is where the colours change fastest.
std::array<Colour, 101> make_heat_scale() {
    constexpr int turn = 22;
    std::array<Colour, 101> scale{};
    for (int percent = 0; percent <= 100; ++percent) {
        const auto at = static_cast<float>(percent);
        scale[percent] = percent < turn ? mix(rgb(0x8ccbf2), rgb(0xf9efc4), at / turn)
                                        : mix(rgb(0xf9efc4), rgb(0xee6c3a),
                                              std::sqrt((at - turn) / (100 - turn)));
    }
    return scale;
}

} // namespace

Colour heat_colour(double risk) {
    static const auto scale = make_heat_scale();
    return risk <= 0 ? rgb(0x4aa8ee) : scale[static_cast<std::size_t>(std::min(risk, 1.0) * 100)];
}

std::string percent_label(double risk) {
    const long percent = std::lround(risk * 100);
    if (percent == 0 && risk > 0) return "<1";
    if (percent == 100 && risk < 1) return ">99";
    return std::to_string(percent);
}

void draw_heat(ImDrawList& list, const Kit& kit, const Camera& camera, const Scene& scene) {
    const float side = camera.cell_side();
    const float inset = std::round(side / 12);
    const float gap = tile_gap(side);
    const bool labelled = side >= kit.px(smallest_labelled_side);
    const bool with_sign = side >= kit.px(smallest_side_with_sign);
    const Font font = kit.fonts.figures(std::round(side * (with_sign ? 0.34F : 0.5F)));
    const float dimming = kit.theme().dark ? 0.22F : 0;
    const auto [first, end] = camera.visible();
    for (int row = first.row; row < end.row; ++row) {
        for (int col = first.col; col < end.col; ++col) {
            const auto risk =
                shows_heat(scene.face({row, col})) ? scene.odds({row, col}) : std::nullopt;
            if (!risk) continue;
            ImRect box = camera.box_of({row, col});
            box.Max -= {gap, gap};
            box.Expand(-inset);
            list.AddRectFilled(box.Min, box.Max,
                               mix(heat_colour(*risk), kit.theme().tiles.covered, dimming),
                               with_sign ? side / 14 : 0);
            if (labelled)
                font.draw_centred(list, box.GetCenter(), heat_ink,
                                  percent_label(*risk) + (with_sign ? "%" : ""));
        }
    }
}

} // namespace trowel::ui
