#include "ui/files/save_game.hpp"

#include <algorithm>

#include "game/describe.hpp"
#include "rules/names.hpp"
#include "ui/files/file_chooser.hpp"

namespace trowel::ui {

void save_game_as(Shell& shell, Recording game) {
    std::string name(name_of(game.rules.mode));
    if (game.played_at) name += "-" + iso_date(*game.played_at).substr(0, 16);
    std::ranges::replace(name, 'T', '-');
    std::erase(name, ':');
    choose_file(shell,
                {.kind = FileRequest::Kind::Save,
                 .heading = "Save the game",
                 .extensions = {".trowel", ".evf", ".rawvf", ".mbf", ".mine"},
                 .name = name,
                 .note = ".trowel keeps everything. Other programs read .evf and .rawvf (the "
                         "replay), .mbf (the layout) and .mine (the last position)."},
                [&shell, game = std::move(game)](const std::filesystem::path& path) {
                    shell.ledger.save_game(path, game);
                });
}

} // namespace trowel::ui
