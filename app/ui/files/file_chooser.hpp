// Choosing a file or a folder, as a screen of its own.
#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "ui/shell/shell.hpp"

namespace trowel::ui {

struct FileRequest {
    enum class Kind : std::uint8_t {
        Open,
        Folder, ///< Or one file, if `extensions` lists any.
        Save,   ///< Asks before it names a file that exists.
    };

    Kind kind = Kind::Open;
    std::string heading;
    /// The files to show, such as ".csv". Save offers them as formats, the first by default.
    std::vector<std::string> extensions;
    /// For Save: the name to suggest, without its extension.
    std::string name;
    /// A line of advice above the list.
    std::string note;
};

/// `chosen` runs once the chooser has closed, and not at all if the player goes back. The screen
/// that asked is still there by then.
void choose_file(Shell& shell, FileRequest request,
                 std::function<void(const std::filesystem::path&)> chosen);

} // namespace trowel::ui
