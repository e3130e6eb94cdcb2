#include "ui/play/toolbar.hpp"

#include "game/describe.hpp"
#include "text/words.hpp"
#include "ui/board/artwork.hpp"

namespace trowel::ui {

using play::Command;

namespace {

/// Takes the same room whatever its digits, so that what follows stands still. Returns a pen for
/// the icon in front.
Pen draw_readout(Kit& kit, std::string_view text, std::size_t least_digits) {
    const Font font = kit.fonts[Type::Heading];
    const float digit = std::ceil(font.measure("0").x);
    const auto advance = [&](const char& letter) {
        return letter >= '0' && letter <= '9' ? digit : font.measure({&letter, 1}).x;
    };
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetFrameHeight();
    ImDrawList& list = *ImGui::GetWindowDrawList();
    font.draw(list, corner + ImVec2{kit.px(28), (height - font.size) / 2}, kit.theme().text, text);
    float width = 0;
    for (const char& letter : text)
        width += advance(letter);
    ImGui::Dummy({kit.px(36) + std::max(width, digit * static_cast<float>(least_digits)), height});
    return {list, snapped(corner + ImVec2{0, height / 2 - kit.px(13)}), kit.px(26)};
}

void draw_counter_and_clock(Shell& shell) {
    Kit& kit = shell.kit;
    const play::Round& round = shell.session.round();
    const Mode mode = round.game().rules().mode;
    const Theme& theme = kit.theme();
    draw_marker(draw_readout(kit, std::to_string(round.game().mines_left()), 2), mode, theme.text,
                mode == Mode::Dig || theme.outlines ? theme.accent : theme.tiles.flag);
    kit.tooltip(say(mode, "<Mines> left to <flag>"));
    ImGui::SameLine();

    const Millis time = round.time(shell.now);
    const bool stopped = round.game().over() || round.paused();
    draw_icon(draw_readout(kit, clock_text(time, stopped), 3).within({14, 14}, 72), Icon::Clock,
              theme.muted);
    shell.redraw_with_clock(round);
}

} // namespace

std::optional<Command> draw_toolbar(Shell& shell, bool zoomed) {
    Kit& kit = shell.kit;
    const play::Session& session = shell.session;
    const float right = right_edge();
    draw_counter_and_clock(shell);

    struct Tool {
        Command command;
        std::string label;
        ButtonStyle style;
    };
    const bool paused = session.round().paused();
    std::vector<Tool> tools{
        {Command::FlagMode,
         say(session.game().rules().mode, "<Flag> mode"),
         {.icon = Icon::Flag, .icon_only = true, .selected = shell.settings.flag_mode}},
        {Command::Undo,
         "Undo",
         {.icon = Icon::Undo, .icon_only = true, .enabled = session.can_undo()}},
        {Command::Pause,
         paused ? "Resume" : "Pause",
         {.icon = paused ? Icon::Play : Icon::Pause,
          .icon_only = true,
          .enabled = session.under_way()}},
        {Command::Restart,
         "Restart",
         {.icon = Icon::Restart,
          .emphasis = session.game().over() ? Emphasis::Primary : Emphasis::Normal,
          .width = kit.px(100)}},
    };
    if (zoomed)
        tools.insert(tools.begin(),
                     {Command::Fit, "Fit to window", {.icon = Icon::Fit, .icon_only = true}});

    const float spacing = kit.px(6);
    float x = right + spacing;
    for (const Tool& tool : tools)
        x -= kit.button_width(tool.label, tool.style) + spacing;
    std::optional<Command> chosen;
    for (Tool& tool : tools) {
        ImGui::SameLine();
        ImGui::SetCursorPosX(x);
        x += kit.button_width(tool.label, tool.style) + spacing;
        tool.style.tooltip = shell.with_key(tool.label, tool.command);
        if (kit.button(tool.label, tool.style)) chosen = tool.command;
    }
    return chosen;
}

} // namespace trowel::ui
