#include "ui/screens/game_actions.hpp"

#include <algorithm>

#include "game/describe.hpp"
#include "model/game/sounds.hpp"
#include "store/io/game_files.hpp"

namespace trowel::ui {

void save_game_as(Platform& platform, model::Services& services, Recording game) {
    std::string name(name_of(game.rules.mode));
    if (game.played_at) name += "-" + iso_date(*game.played_at).substr(0, 16);
    std::ranges::replace(name, 'T', '-');
    std::erase(name, ':');
    platform.choose_file(
        {FileRequest::Kind::Save, "Save the game", formats::written_extensions(), name,
         ".trowel keeps everything. Other programs read .evf and .rawvf (the replay), .mbf (the "
         "layout) and .mine (the last position)."},
        [&services, game = std::move(game)](const std::filesystem::path& path) {
            services.write_chosen_file(path, [path, game] { return store::save_game(path, game); });
        });
}

void copy_code(Platform& platform, model::Services& services, const std::string& code) {
    if (code.empty())
        return services.notices.inform("This game was not dealt here, so it has no code.");
    platform.set_clipboard(code);
    services.notices.confirm("Copied " + code);
}

void play_move_sound(Platform& platform, const model::Services& services, const Move& move,
                     Mode mode) {
    if (services.settings.sound) platform.play_sound([=] { return model::sound_of(move, mode); });
}

} // namespace trowel::ui
