#include "ui/board/odds_overlay.hpp"

#include <array>

#include "coach/remark.hpp"
#include "ui/board/artwork.hpp"

namespace trowel::ui {

namespace {

constexpr Colour heat_ink = rgb(0x1b1712);
// More than this would take a frame too long, and nobody could read them.
constexpr int most_labels = 3500;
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

void draw_heat_label(ImDrawList& list, Font font, ImRect box, double risk, bool with_sign) {
    const std::string label = percent_label(risk) + (with_sign ? "%" : "");
    if (label.size() > 2) font.size *= std::min(box.GetWidth() / font.measure(label).x, 1.0F);
    font.draw_centred(list, box.GetCenter(), heat_ink, label);
}

} // namespace

Colour odds_colour(double risk) {
    static const auto scale = make_heat_scale();
    return risk <= 0 ? rgb(0x4aa8ee) : scale[static_cast<std::size_t>(std::min(risk, 1.0) * 100)];
}

void draw_odds_overlay(ImDrawList& list, const Gui& gui, const Camera& camera, const Scene& scene) {
    const float side = camera.cell_side();
    const auto [first, end] = camera.visible();
    const bool labelled = (end.row - first.row) * (end.col - first.col) <= most_labels;
    const bool with_sign = side >= gui.px(smallest_side_with_sign);
    const float inset = std::max(std::floor(side / 18), 1.0F);
    const float gap = tile_gap(side);
    const Font font = gui.fonts.figures(
        std::round(with_sign ? side * 0.36F : std::min(side * 0.62F, gui.px(15))));
    const float dimming = gui.theme().dark ? 0.22F : 0;
    for (int row = first.row; row < end.row; ++row) {
        for (int col = first.col; col < end.col; ++col) {
            const model::Face face = scene.face({row, col});
            const bool flagged = face == model::Face::Flag;
            const auto risk = shows_odds(face) || flagged ? scene.odds({row, col}) : std::nullopt;
            if (!risk || (flagged && *risk == 1)) continue;
            ImRect box = camera.box_of({row, col});
            box.Max -= {gap, gap};
            box.Expand(-inset);
            // A flag that is in doubt keeps its top half.
            if (flagged) box.Min.y = std::round(box.Max.y - font.size * 0.85F);
            const Colour heat = odds_colour(*risk);
            list.AddRectFilled(box.Min, box.Max,
                               dimming > 0 ? mix(heat, gui.theme().tiles.covered, dimming) : heat,
                               with_sign ? side / 14 : 0);
            if (labelled) draw_heat_label(list, font, box, *risk, with_sign);
        }
    }
}

} // namespace trowel::ui
