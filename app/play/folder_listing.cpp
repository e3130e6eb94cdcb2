#include "play/folder_listing.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/text.hpp"

namespace trowel::play {

namespace fs = std::filesystem;

Result<std::vector<FolderEntry>> list_folder(const fs::path& folder,
                                             std::span<const std::string> extensions,
                                             const Control& control) {
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error);
         !error && entry != end(entry) && !control.stopped(); entry.increment(error)) {
        std::error_code ignored;
        const FolderEntry found{entry->path().filename().string(), entry->is_directory(ignored)};
        const std::string extension = formats::lower_case(entry->path().extension().string());
        if (!found.name.starts_with('.') &&
            (found.is_folder || std::ranges::count(extensions, extension) > 0))
            entries.push_back(found);
    }
    if (error) return fail(fmt::format("This folder cannot be read: {}", error.message()));
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
        return std::pair(!entry.is_folder, formats::lower_case(entry.name));
    });
    return entries;
}

} // namespace trowel::play
