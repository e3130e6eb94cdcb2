#include "ui/screens/replay/replay_actions.hpp"

#include "model/game/known_board.hpp"
#include "text/words.hpp"
#include "ui/screens/navigation.hpp"

namespace trowel::ui {

namespace {

/// A button that starts another game. It asks first if that would end the one in progress.
bool leaves_game_for(Gui& gui, model::Services& services, ScreenStack& screens,
                     model::Playback& playback, const char* id, const std::string& label,
                     const ButtonStyle& style) {
    bool agreed = gui.button(id, label, style);
    if (agreed && services.game.under_way()) {
        agreed = false;
        playback.pause();
        ImGui::OpenPopup(id);
    }
    if (ImGui::IsPopupOpen(id)) ImGui::SetNextWindowPos(ImGui::GetWindowPos(), 0, {0.1F, 1});
    if (ImGui::BeginPopup(id)) {
        ImGui::Dummy({gui.px(250), 0});
        gui.text("You have a game in progress. This one would take its place.");
        agreed = gui.button("replace_it", "Replace it", {.emphasis = Emphasis::Primary});
        ImGui::SameLine();
        if (gui.button("keep_it", "Keep it") || agreed) ImGui::CloseCurrentPopup();
        ImGui::EndPopup();
    }
    if (agreed) screens.return_to(ScreenId::Game);
    return agreed;
}

} // namespace

void draw_replay_actions(Gui& gui, model::Services& services, ScreenStack& screens,
                         model::Playback& playback) {
    const Recording& game = *playback.recording();
    const float width = ImGui::GetContentRegionAvail().x;
    const float save_width = gui.button_width("Save as");
    if (leaves_game_for(gui, services, screens, playback, "play_from", "Play from here",
                        {.icon = Icon::Play, .width = width}))
        model::play_from(services.game, game, playback.place(), gui.now);
    if (leaves_game_for(
            gui, services, screens, playback, "retry", say(game.rules.mode, "Retry this <board>"),
            {.icon = Icon::Restart, .width = width - save_width - ImGui::GetStyle().ItemSpacing.x}))
        model::play_board(services.game, game, Origin::Retried, gui.now);
    ImGui::SameLine();
    if (gui.button("save_as", "Save as")) save_game_as(gui.platform, services, game);
}

} // namespace trowel::ui
