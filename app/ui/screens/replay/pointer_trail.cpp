#include "ui/screens/replay/pointer_trail.hpp"

namespace trowel::ui {

namespace {

constexpr Millis trail_length{1000};
constexpr std::size_t most_trail_points = 400;

std::optional<Colour> click_colour(const Theme& theme, InputKind kind) {
    switch (kind) {
    case InputKind::LeftUp:
    case InputKind::MiddleUp:
    case InputKind::Open:
    case InputKind::Chord: return theme.text;
    case InputKind::RightDown:
    case InputKind::Mark: return theme.bad;
    default: return std::nullopt;
    }
}

void draw_arrow(const Pen& pen) {
    const Colour ink = rgb(0x101010);
    const Colour rim = rgb(0xffffff);
    const Pen::Points head{{0, 0}, {56, 56}, {0, 80}};
    pen.line({{0, 0}, {56, 56}, {0, 80}, {0, 0}}, rim, 14);
    pen.line({{22, 54}, {38, 92}}, rim, 28);
    pen.fill(head, ink);
    pen.line({{22, 54}, {38, 92}}, ink, 15);
}

} // namespace

void draw_pointer_trail(const Gui& gui, const Camera& camera, const model::Playback& playback) {
    if (playback.place() == 0) return;
    const Recording& game = *playback.recording();
    const auto on_screen = [&](std::size_t input) {
        const Point at = game.inputs[input].at;
        return camera.screen_at(ImVec2{static_cast<float>(at.x), static_cast<float>(at.y)} /
                                static_cast<float>(game.input_options.cell_pixels));
    };
    ImDrawList& list = *ImGui::GetWindowDrawList();
    list.PushClipRect(camera.view().Min, camera.view().Max, true);
    const std::size_t last = playback.place() - 1;
    for (std::size_t input = last; last - input < most_trail_points; --input) {
        const float age = static_cast<float>((playback.time() - playback.time_of(input)).count()) /
                          static_cast<float>(trail_length.count());
        if (age >= 1) break;
        if (const auto colour = click_colour(gui.theme(), game.inputs[input].kind))
            list.AddCircle(on_screen(input), gui.px(4) + age * gui.px(8),
                           faded(*colour, 0.8F * (1 - age)), 0, gui.px(2));
        if (input == 0) break;
        list.AddLine(on_screen(input), on_screen(input - 1), faded(gui.theme().caution, 1 - age),
                     gui.px(2));
    }
    draw_arrow({list, on_screen(last), gui.px(20)});
    list.PopClipRect();
}

} // namespace trowel::ui
