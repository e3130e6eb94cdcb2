// What a line typed into `trowel play` asks for.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <trowel/rules.hpp>

namespace trowel::cli {

enum class Verb : std::uint8_t {
    Nothing, ///< A blank line.
    Open,
    Flag,
    Unflag,
    Chord,
    Undo,
    Hint,
    Read,
    Around,
    Row,
    Column,
    Board,
    Status,
    Restart,
    Help,
    Quit,
};

struct Request {
    Verb verb = Verb::Nothing;
    /// All are on the board. A row or a column is given by its first cell.
    std::vector<Cell> cells;
};

/// In bytes.
inline constexpr std::size_t longest_line = 4096;

Result<Request> read_request(std::string_view line, Mode mode, Size size);
/// A line for each command.
std::vector<std::string> command_help(Mode mode);

} // namespace trowel::cli
