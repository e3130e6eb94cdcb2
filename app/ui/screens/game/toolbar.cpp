#include "ui/screens/game/toolbar.hpp"

#include "game/describe.hpp"
#include "text/words.hpp"
#include "ui/board/artwork.hpp"

namespace trowel::ui {

using model::Command;

namespace {

/// Takes the same room whatever its digits, so that what follows stands still. Returns a pen for
/// the icon in front.
Pen draw_readout(Gui& gui, std::string_view text, std::size_t least_digits) {
    const Font font = gui.fonts[Type::Heading];
    const float digit = std::ceil(font.measure("0").x);
    const auto advance = [&](const char& letter) {
        return letter >= '0' && letter <= '9' ? digit : font.measure({&letter, 1}).x;
    };
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    font.draw(list, corner + ImVec2{gui.px(28), (height - font.size) / 2}, gui.theme().text, text);
    float width = 0;
    for (const char& letter : text)
        width += advance(letter);
    ImGui::Dummy({gui.px(36) + std::max(width, digit * static_cast<float>(least_digits)), height});
    return {list, snapped(corner + ImVec2{0, height / 2 - gui.px(13)}), gui.px(26)};
}

void draw_counter_and_clock(Gui& gui, model::Services& services) {
    const model::GameController& controller = services.game;
    const Mode mode = controller.game().rules().mode;
    const Theme& theme = gui.theme();
    draw_marker(draw_readout(gui, std::to_string(controller.game().mines_left()), 2), mode,
                theme.text, mode == Mode::Dig || theme.outlines ? theme.accent : theme.tiles.flag);
    gui.tooltip(say(mode, "<Mines> left to <flag>"));
    ImGui::SameLine();

    const Millis time = controller.time(gui.now);
    const bool stopped = controller.game().over() || controller.paused();
    draw_icon(draw_readout(gui, clock_text(time, stopped), 3).within({14, 14}, 72), Icon::Clock,
              theme.muted);
    if (controller.running()) gui.redraw_after_second(time);
}

} // namespace

std::optional<Command> draw_toolbar(Gui& gui, model::Services& services, bool zoomed) {
    const model::GameController& controller = services.game;
    draw_counter_and_clock(gui, services);

    const bool paused = controller.paused();
    std::optional<Command> chosen;
    std::vector<Button> tools;
    const auto add = [&](Command command, const std::string& label, ButtonStyle style) {
        style.icon_only = command != Command::Restart;
        style.tooltip = services.with_key(label, command);
        tools.push_back(
            {model::info_of(command).id, label, style, [&chosen, command] { chosen = command; }});
    };
    if (zoomed) add(Command::Fit, "Fit to window", {Icon::Fit});
    add(Command::FlagMode, say(controller.game().rules().mode, "<Flag> mode"),
        {.icon = Icon::Flag, .selected = services.settings.flag_mode});
    add(Command::Undo, "Undo", {.icon = Icon::Undo, .enabled = controller.can_undo()});
    add(Command::Pause, paused ? "Resume" : "Pause",
        {.icon = paused ? Icon::Play : Icon::Pause, .enabled = controller.under_way()});
    add(Command::Restart, "Restart",
        {.icon = Icon::Restart,
         .emphasis = controller.game().over() ? Emphasis::Primary : Emphasis::Normal,
         .width = gui.px(100)});
    if (const auto action = gui.buttons_on_right(tools)) action();
    return chosen;
}

} // namespace trowel::ui
