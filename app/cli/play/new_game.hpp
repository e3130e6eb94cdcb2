// The boards of `trowel play`, each with the origin that decides whether it can set a record.
#pragma once

#include "cli/board_options.hpp"
#include "cli/play/kept_game.hpp"

namespace trowel::cli {

Result<NewGame> game_chosen(const BoardOptions& options);
/// A share code, or a board in any form that store::open reads.
Result<NewGame> game_named(const std::string& text);
/// What Restart gives: another board by the same rules, or a daily board again until it is won.
Result<NewGame> game_after(const Game& last, const Recording& log);

} // namespace trowel::cli
