// What the file chooser shows of a folder.
#pragma once

#include <filesystem>
#include <span>
#include <string>
#include <vector>

#include <trowel/result.hpp>

namespace trowel::model {

struct FolderEntry {
    std::string name;
    bool is_folder = false;
};

struct FolderListing {
    enum class Found : std::uint8_t { Nothing, File, Folder };

    std::filesystem::path path;
    Found found = Found::Nothing;
    /// Of a folder: its folders, then its files; each group by name. Hidden entries are left out.
    std::vector<FolderEntry> entries;
};

/// What is at the path. Only files that have one of the lower-case extensions are listed.
Result<FolderListing> list_folder(const std::filesystem::path& path,
                                  std::span<const std::string> extensions,
                                  const Control& control = {});

} // namespace trowel::model
