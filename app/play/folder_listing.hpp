// What the file chooser shows of a folder.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <trowel/result.hpp>

namespace trowel::play {

struct FolderEntry {
    std::string name;
    bool is_folder = false;
};

/// Folders first, then the files that have one of the lower-case extensions; each group by name.
/// Hidden entries are left out.
Result<std::vector<FolderEntry>> list_folder(const std::filesystem::path& folder,
                                             std::span<const std::string> extensions,
                                             const Control& control = {});

} // namespace trowel::play
