#include "ui/screens/replay/time_line.hpp"

#include "game/describe.hpp"
#include "text/translate.hpp"

namespace trowel::ui {

namespace {

constexpr float mark_row = 24;
constexpr float track_row = 20;

struct TimeScale {
    float left;
    float width;
    Millis duration;

    [[nodiscard]] double share_of(Millis time) const {
        return static_cast<double>(time.count()) /
               static_cast<double>(std::max(duration, Millis{1}).count());
    }
    [[nodiscard]] float x_of(Millis time) const {
        return left + width * static_cast<float>(share_of(time));
    }
};

bool stands_at(const model::Playback& playback, const TimeMark& mark) {
    return !playback.playing() && playback.place() == mark.input;
}

/// Where marks would overlap, only the selected or the gravest one is drawn.
std::vector<const TimeMark*> marks_with_room(const model::Playback& playback,
                                             std::span<const TimeMark> marks,
                                             const TimeScale& scale, float room) {
    const auto gravity = [&](const TimeMark& mark) {
        return std::pair(stands_at(playback, mark), mark.gravity);
    };
    std::vector<const TimeMark*> kept;
    for (const TimeMark& mark : marks) {
        if (kept.empty() || scale.x_of(mark.time) - scale.x_of(kept.back()->time) >= room)
            kept.push_back(&mark);
        else if (gravity(mark) > gravity(*kept.back()))
            kept.back() = &mark;
    }
    return kept;
}

const TimeMark* draw_marks(Gui& gui, const model::Playback& playback,
                           std::span<const TimeMark> marks, const TimeScale& scale, float top) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float side = gui.px(20);
    const TimeMark* clicked = nullptr;
    for (const TimeMark* mark : marks_with_room(playback, marks, scale, side)) {
        const ImVec2 corner = snapped({scale.x_of(mark->time) - side / 2, top});
        ImGui::SetCursorScreenPos(corner);
        ImGui::PushID(mark);
        // Translators: a mark's title, and its time in the replay.
        const std::string label = tr("{} at {}", mark->label, describe(mark->time));
        if (gui.hotspot("mark", label, {side, side})) clicked = mark;
        ImGui::PopID();
        const Colour colour = gui.colour(mark->tone);
        const bool lit = stands_at(playback, *mark) || ImGui::IsItemHovered();
        const Pen pen(list, corner, side);
        pen.disc({50, 50}, 50, lit ? colour : mix(gui.theme().window, colour, 0.18F));
        draw_icon(pen.within({18, 18}, 64), mark->icon, lit ? gui.theme().panel : colour);
        gui.tooltip(label);
    }
    return clicked;
}

} // namespace

float time_line_height(const Gui& gui) {
    return gui.px(mark_row) + gui.px(track_row);
}

void draw_time_line(Gui& gui, model::Playback& playback, std::span<const TimeMark> marks) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const TimeScale scale{corner.x + gui.px(10), width - gui.px(20), playback.duration()};
    if (const TimeMark* mark = draw_marks(gui, playback, marks, scale, corner.y + gui.px(2)))
        playback.stop_before(mark->input);

    ImGui::SetCursorScreenPos(corner + ImVec2{0, gui.px(mark_row)});
    if (const auto share = gui.slider(message("Time line"), {width, gui.px(track_row)}, gui.px(10),
                                      scale.share_of(playback.time()), describe(playback.time())))
        playback.seek(
            Millis{std::llround(*share * static_cast<double>(playback.duration().count()))});

    const Theme& theme = gui.theme();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float middle = corner.y + gui.px(mark_row) + gui.px(track_row / 2);
    const auto stretch = [&](float from, float to, float half, Colour colour) {
        list.AddRectFilled({from, middle - half}, {to, middle + half}, colour, gui.px(3));
    };
    const float now = playback.at_end() ? scale.left + scale.width : scale.x_of(playback.time());
    stretch(scale.left, scale.left + scale.width, gui.px(3), mix(theme.window, theme.text, 0.18F));
    stretch(scale.left, now, gui.px(3), theme.accent);
    // Every mark gets a notch, even if there was no room for its icon.
    float last_notch = -1;
    for (const TimeMark& mark : marks) {
        const float x = std::round(scale.x_of(mark.time));
        if (mark.wait > Millis{0})
            stretch(scale.x_of(std::max(mark.time - mark.wait, Millis{0})), x, gui.px(6),
                    faded(theme.muted, 0.25F));
        if (std::exchange(last_notch, x) != x)
            stretch(x - gui.px(1), x + gui.px(1), gui.px(7), gui.colour(mark.tone));
    }
    list.AddCircleFilled({now, middle}, gui.px(9), theme.window);
    list.AddCircleFilled({now, middle}, gui.px(7), theme.accent);
}

} // namespace trowel::ui
