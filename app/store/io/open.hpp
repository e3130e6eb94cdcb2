// Decides what a named or pasted thing is, and reads it. The window and the commands both ask here.
#pragma once

#include <filesystem>

#include <trowel/share_code.hpp>

#include "formats/formats.hpp"
#include "school/assignment.hpp"
#include "store/io/files.hpp"

namespace trowel::store {

struct OpenOptions {
    /// As in ReadOptions.
    std::string code_page;
};

struct Opened {
    /// The path, the code, the beginning of an ID, or "The pasted text".
    std::string name;
    /// A replay or a bare board (a Recording without inputs), a position, a code's meaning, or the
    /// work in a result file.
    std::variant<Recording, MineFile, Deal, school::Assignment, school::StudentWork> content;
    /// Such as "EVF".
    std::string_view format;
    std::optional<formats::NameNote> note;

    /// A bare board or a share code, which the window starts as a new game.
    [[nodiscard]] bool is_board() const;
    /// The replay or the board, which for a share code is dealt first. Fails for anything else.
    [[nodiscard]] Result<Recording> game() const;
};

/// Takes UTF-8: a path, a code, a Tatham ID, or the text of a RAWVF or .mine file. A file of that
/// name comes before any other meaning.
Result<Opened> open(std::string_view text, const OpenOptions& options = {});
Result<Opened> open_file(const std::filesystem::path& path, const OpenOptions& options = {});
/// A share code or an assignment code. It never looks at the disk.
Result<Opened> open_code(std::string_view text);

/// The file or folder that open() would take the text for, if there is one.
std::optional<std::filesystem::path> existing_path(std::string_view text);
/// A path as people type and paste it: perhaps quoted, from "~", or as a file:// address.
std::filesystem::path typed_path(std::string_view text, const std::filesystem::path& base);

} // namespace trowel::store
