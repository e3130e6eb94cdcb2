#include "ui/replay/replay_actions.hpp"

#include "play/replay/rematch.hpp"
#include "text/words.hpp"
#include "ui/files/save_game.hpp"

namespace trowel::ui {

namespace {

/// A button that starts another game. It asks first if that would end the one in progress.
bool leaves_game_for(Shell& shell, play::Playback& playback, const std::string& label,
                     const ButtonStyle& style) {
    Kit& kit = shell.kit;
    bool agreed = kit.button(label, style);
    if (agreed && shell.session.under_way()) {
        agreed = false;
        playback.pause();
        ImGui::OpenPopup(label.c_str());
    }
    if (ImGui::IsPopupOpen(label.c_str()))
        ImGui::SetNextWindowPos(ImGui::GetWindowPos(), 0, {0.1F, 1});
    if (ImGui::BeginPopup(label.c_str())) {
        ImGui::Dummy({kit.px(250), 0});
        kit.text("You have a game in progress. This one would take its place.");
        agreed = kit.button("Replace it", {.emphasis = Emphasis::Primary});
        ImGui::SameLine();
        if (kit.button("Keep it") || agreed) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    if (agreed) shell.back_to_game();
    return agreed;
}

} // namespace

void draw_replay_actions(Shell& shell, play::Playback& playback) {
    Kit& kit = shell.kit;
    const Recording& game = *playback.recording();
    const float width = ImGui::GetContentRegionAvail().x;
    const float save_width = kit.button_width("Save as");
    if (leaves_game_for(shell, playback, "Play from here", {.icon = Icon::Play, .width = width}))
        play::play_from(shell.session, game, playback.place(), shell.now);
    if (leaves_game_for(
            shell, playback, say(game.rules.mode, "Retry this <board>"),
            {.icon = Icon::Restart, .width = width - save_width - ImGui::GetStyle().ItemSpacing.x}))
        play::play_board(shell.session, game, Origin::Retried, shell.now);
    ImGui::SameLine();
    if (kit.button("Save as")) save_game_as(shell, game);
}

} // namespace trowel::ui
