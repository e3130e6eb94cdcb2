#include "model/folder_listing.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "store/io/files.hpp"

namespace trowel::model {

namespace fs = std::filesystem;

Result<FolderListing> list_folder(const fs::path& path, std::span<const std::string> extensions,
                                  const Control& control) {
    using enum FolderListing::Found;
    std::error_code error;
    if (!fs::is_directory(path, error))
        return FolderListing{path, fs::exists(path, error) ? File : Nothing};
    std::vector<FolderEntry> entries;
    for (fs::directory_iterator entry(path, error);
         !error && entry != end(entry) && !control.stopped(); entry.increment(error)) {
        std::error_code ignored;
        const FolderEntry found{store::utf8(entry->path().filename()),
                                entry->is_directory(ignored)};
        const std::string extension = formats::lower_case(store::utf8(entry->path().extension()));
        if (!found.name.starts_with('.') &&
            (found.is_folder || std::ranges::count(extensions, extension) > 0))
            entries.push_back(found);
    }
    if (error) return store::file_error(path, "{file} cannot be read: {}", error.message());
    std::ranges::sort(entries, {}, [](const FolderEntry& entry) {
        return std::pair(!entry.is_folder, formats::lower_case(entry.name));
    });
    return FolderListing{path, Folder, std::move(entries)};
}

} // namespace trowel::model
