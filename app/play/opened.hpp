// What a file, an ID or a pasted text turns out to hold.
#pragma once

#include <string>
#include <variant>

#include "formats/mine_file.hpp"
#include "game/recording.hpp"

namespace trowel::play {

struct Opened {
    std::string name;
    /// A replay, a bare board (a Recording without inputs), or a position.
    std::variant<Recording, formats::MineFile> content;
};

Result<Opened> open_path_or_id(const std::string& text);
/// The content itself: a game ID, RAWVF or a .mine position.
Result<Opened> open_pasted(const std::string& text);

/// Says where to enter the text, if it is the code of a whole assignment and not of one board.
std::optional<Error> refuse_assignment_code(std::string_view text);

} // namespace trowel::play
