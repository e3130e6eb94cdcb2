#include "ui/replay/time_line.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "ui/replay/verdict_look.hpp"

namespace trowel::ui {

namespace {

constexpr float mark_row = 24;
constexpr float track_row = 20;

struct TimeScale {
    float left;
    float width;
    Millis duration;

    [[nodiscard]] float x_of(Millis time) const {
        const auto whole = static_cast<float>(std::max(duration, Millis{1}).count());
        return left + width * static_cast<float>(time.count()) / whole;
    }
    [[nodiscard]] Millis time_at(float x) const {
        const double share = ImSaturate((x - left) / width);
        return Millis{std::llround(share * static_cast<double>(duration.count()))};
    }
};

/// Where marks would overlap, the gravest stands for them all.
std::vector<const JudgedMove*> marks_with_room(const play::Commentary& commentary,
                                               const TimeScale& scale, float room) {
    const auto gravity = [&](const JudgedMove* move) {
        return std::tuple(move == commentary.selected(), move->fatal, move->verdict);
    };
    std::vector<const JudgedMove*> marks;
    for (const JudgedMove* move : commentary.notable()) {
        if (marks.empty() || scale.x_of(move->time) - scale.x_of(marks.back()->time) >= room)
            marks.push_back(move);
        else if (gravity(move) > gravity(marks.back()))
            marks.back() = move;
    }
    return marks;
}

const JudgedMove* draw_marks(Kit& kit, const play::Commentary& commentary, const TimeScale& scale,
                             float top) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float side = kit.px(20);
    const JudgedMove* clicked = nullptr;
    for (const JudgedMove* move : marks_with_room(commentary, scale, side)) {
        const ImVec2 corner = snapped({scale.x_of(move->time) - side / 2, top});
        ImGui::SetCursorScreenPos(corner);
        ImGui::PushID(move);
        if (ImGui::InvisibleButton("mark", {side, side})) clicked = move;
        ImGui::PopID();
        const Colour colour = kit.colour(tone_of(*move));
        const bool lit = move == commentary.selected() || ImGui::IsItemHovered();
        const Pen pen(list, corner, side);
        pen.disc({50, 50}, 50, lit ? colour : mix(kit.theme().window, colour, 0.18F));
        draw_icon(pen.within({18, 18}, 64), icon_of(*move), lit ? kit.theme().panel : colour);
        const std::string label = fmt::format("{} at {}", label_of(*move), describe(move->time));
        kit.probe.widget(label);
        kit.tooltip(label);
    }
    return clicked;
}

} // namespace

float time_line_height(const Kit& kit) {
    return kit.px(mark_row) + kit.px(track_row);
}

void draw_time_line(Kit& kit, play::Playback& playback, const play::Commentary& commentary) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const TimeScale scale{corner.x + kit.px(10), width - kit.px(20), playback.duration()};
    if (const JudgedMove* move = draw_marks(kit, commentary, scale, corner.y + kit.px(2)))
        playback.stop_before(move->input);

    ImGui::SetCursorScreenPos(corner + ImVec2{0, kit.px(mark_row)});
    ImGui::InvisibleButton("track", {width, kit.px(track_row)});
    kit.probe.widget("Time line");
    if (ImGui::IsItemActive()) playback.seek(scale.time_at(ImGui::GetIO().MousePos.x));

    const Theme& theme = kit.theme();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float middle = corner.y + kit.px(mark_row) + kit.px(track_row / 2);
    const auto stretch = [&](float from, float to, float half, Colour colour) {
        list.AddRectFilled({from, middle - half}, {to, middle + half}, colour, kit.px(3));
    };
    const float now = playback.at_end() ? scale.left + scale.width : scale.x_of(playback.time());
    stretch(scale.left, scale.left + scale.width, kit.px(3), mix(theme.window, theme.text, 0.18F));
    stretch(scale.left, now, kit.px(3), theme.accent);
    // Every notable move has its notch, even where its mark had to give way.
    float last_notch = -1;
    for (const JudgedMove* move : commentary.notable()) {
        const float x = std::round(scale.x_of(move->time));
        if (std::exchange(last_notch, x) == x) continue;
        if (move->hesitation)
            stretch(scale.x_of(std::max(move->time - move->wait, Millis{0})), x, kit.px(6),
                    faded(theme.muted, 0.25F));
        stretch(x - kit.px(1), x + kit.px(1), kit.px(7), kit.colour(tone_of(*move)));
    }
    list.AddCircleFilled({now, middle}, kit.px(9), theme.window);
    list.AddCircleFilled({now, middle}, kit.px(7), theme.accent);
}

} // namespace trowel::ui
