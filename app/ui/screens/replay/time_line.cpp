#include "ui/screens/replay/time_line.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "ui/screens/replay/verdict_look.hpp"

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

/// Where marks would overlap, only the selected or the most serious one is drawn.
std::vector<const JudgedMove*> marks_with_room(const model::ReplayReview& replay_review,
                                               const TimeScale& scale, float room) {
    const auto gravity = [&](const JudgedMove* move) {
        return std::tuple(move == replay_review.selected(), move->fatal, move->verdict);
    };
    std::vector<const JudgedMove*> marks;
    for (const JudgedMove* move : replay_review.notable()) {
        if (marks.empty() || scale.x_of(move->time) - scale.x_of(marks.back()->time) >= room)
            marks.push_back(move);
        else if (gravity(move) > gravity(marks.back()))
            marks.back() = move;
    }
    return marks;
}

const JudgedMove* draw_marks(Gui& gui, const model::ReplayReview& replay_review,
                             const TimeScale& scale, float top) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float side = gui.px(20);
    const JudgedMove* clicked = nullptr;
    for (const JudgedMove* move : marks_with_room(replay_review, scale, side)) {
        const ImVec2 corner = snapped({scale.x_of(move->time) - side / 2, top});
        ImGui::SetCursorScreenPos(corner);
        ImGui::PushID(move);
        if (ImGui::InvisibleButton("mark", {side, side})) clicked = move;
        ImGui::PopID();
        const Colour colour = gui.colour(tone_of(*move));
        const bool lit = move == replay_review.selected() || ImGui::IsItemHovered();
        const Pen pen(list, corner, side);
        pen.disc({50, 50}, 50, lit ? colour : mix(gui.theme().window, colour, 0.18F));
        draw_icon(pen.within({18, 18}, 64), icon_of(*move), lit ? gui.theme().panel : colour);
        const std::string label = fmt::format("{} at {}", label_of(*move), describe(move->time));
        gui.probe.widget(label);
        gui.tooltip(label);
    }
    return clicked;
}

} // namespace

float time_line_height(const Gui& gui) {
    return gui.px(mark_row) + gui.px(track_row);
}

void draw_time_line(Gui& gui, model::Playback& playback, const model::ReplayReview& replay_review) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const TimeScale scale{corner.x + gui.px(10), width - gui.px(20), playback.duration()};
    if (const JudgedMove* move = draw_marks(gui, replay_review, scale, corner.y + gui.px(2)))
        playback.stop_before(move->input);

    ImGui::SetCursorScreenPos(corner + ImVec2{0, gui.px(mark_row)});
    ImGui::InvisibleButton("track", {width, gui.px(track_row)});
    gui.probe.widget("Time line");
    if (ImGui::IsItemActive()) playback.seek(scale.time_at(ImGui::GetIO().MousePos.x));

    const Theme& theme = gui.theme();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float middle = corner.y + gui.px(mark_row) + gui.px(track_row / 2);
    const auto stretch = [&](float from, float to, float half, Colour colour) {
        list.AddRectFilled({from, middle - half}, {to, middle + half}, colour, gui.px(3));
    };
    const float now = playback.at_end() ? scale.left + scale.width : scale.x_of(playback.time());
    stretch(scale.left, scale.left + scale.width, gui.px(3), mix(theme.window, theme.text, 0.18F));
    stretch(scale.left, now, gui.px(3), theme.accent);
    // Every notable move gets a notch, even if there was no room for its mark.
    float last_notch = -1;
    for (const JudgedMove* move : replay_review.notable()) {
        const float x = std::round(scale.x_of(move->time));
        if (std::exchange(last_notch, x) == x) continue;
        if (move->hesitation)
            stretch(scale.x_of(std::max(move->time - move->wait, Millis{0})), x, gui.px(6),
                    faded(theme.muted, 0.25F));
        stretch(x - gui.px(1), x + gui.px(1), gui.px(7), gui.colour(tone_of(*move)));
    }
    list.AddCircleFilled({now, middle}, gui.px(9), theme.window);
    list.AddCircleFilled({now, middle}, gui.px(7), theme.accent);
}

} // namespace trowel::ui
