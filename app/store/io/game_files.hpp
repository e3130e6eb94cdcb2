// Games and boards as files, in any format. Each error names the file.
#pragma once

#include <filesystem>
#include <string>

#include "formats/formats.hpp"
#include "formats/mine_file.hpp"

namespace trowel::store {

/// A file's bytes and format, before they are read as a game.
struct GameSource {
    /// The path, or the beginning of an ID.
    std::string name;
    std::string bytes;
    formats::Format format = formats::Format::Trowel;

    [[nodiscard]] Result<Recording> game() const;
    /// For Format::Mine.
    [[nodiscard]] Result<formats::MineFile> position() const;
};

/// Whether the text is meant as a code of either kind, and no file has that name.
bool is_code(const std::string& text);

/// Takes a path, or else a share code or a game ID of Simon Tatham's Mines.
Result<GameSource> open_source(const std::string& path_or_id);
Result<Recording> load_game(const std::string& path_or_id);

/// In the format that the extension names.
Result<std::string> bytes_for_file(const std::filesystem::path& path, const Recording& game);
Result<void> save_game(const std::filesystem::path& path, const Recording& game);

} // namespace trowel::store
