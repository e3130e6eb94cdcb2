// What a file, an ID or a pasted text turns out to hold.
#pragma once

#include <string>
#include <variant>

#include "codes/share_code.hpp"
#include "formats/mine_file.hpp"
#include "game/recording.hpp"
#include "school/assignment.hpp"

namespace trowel::play {

struct Opened {
    std::string name;
    /// A replay or a bare board (a Recording without inputs), a position, or what a code stands
    /// for.
    std::variant<Recording, formats::MineFile, Deal, school::Assignment> content;

    /// It takes the place of the game in play, and needs no screen of its own.
    [[nodiscard]] bool is_board() const;
};

Result<Opened> open_path_or_id(const std::string& text);
/// The content itself: a code, a game ID, RAWVF or a .mine position.
Result<Opened> open_pasted(const std::string& text);

/// A share code or an assignment code.
Result<Opened> open_code(std::string_view text);

} // namespace trowel::play
