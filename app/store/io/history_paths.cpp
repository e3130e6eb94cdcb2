#include "store/io/history_paths.hpp"

#include <algorithm>

#include "formats/text.hpp"
#include "store/io/files.hpp"
#include "store/io/folders.hpp"

namespace trowel::store {

namespace fs = std::filesystem;

namespace {

/// Unlike weakly_canonical alone, this follows a link to a file that does not exist yet.
fs::path resolved(fs::path path) {
    std::error_code ignored;
    constexpr int most_links = 40;
    for (int links = 0; links < most_links && fs::is_symlink(path, ignored); ++links)
        path = path.parent_path() / fs::read_symlink(path, ignored);
    return fs::weakly_canonical(fs::absolute(path, ignored), ignored);
}

/// Settles the common case in a few system calls, where resolving every path takes about a hundred.
bool is_plainly_apart(const fs::path& path, const fs::path& history) {
    // Some disks ignore case.
    const std::string name = formats::lower_case(utf8(path.filename()));
    std::error_code ignored;
    const auto is_link = [&](const fs::path& one) { return fs::is_symlink(one, ignored); };
    return !name.starts_with(utf8(history.filename())) && !name.ends_with(".lock") &&
           fs::hard_link_count(path, ignored) == 1 && !is_link(path) && !is_link(history) &&
           !is_link(automatic_backup_path(history)) &&
           !is_link(fs::path(path).replace_filename(history.filename()));
}

} // namespace

fs::path history_path() {
    return data_folder() / "history.sqlite";
}

bool is_part_of_database(const fs::path& path, const fs::path& database) {
    const fs::path file = resolved(path);
    const fs::path main_file = resolved(database);
    if (file.empty()) return false;
    const auto is_named = [&](const char* suffix) {
        const fs::path part = fs::path(main_file) += suffix;
        std::error_code ignored;
        return file == part || fs::equivalent(file, part, ignored);
    };
    return is_named("") || is_named(".lock") || std::ranges::any_of(sqlite_side_files, is_named) ||
           (file.extension() == ".lock" && file.stem().u8string().starts_with(u8"playing-"));
}

bool is_history_file(const fs::path& path) {
    const fs::path history = history_path();
    if (is_plainly_apart(path, history)) return false;
    return is_part_of_database(path, history) ||
           is_part_of_database(path, automatic_backup_path(history)) ||
           is_part_of_database(path, resolved(path).replace_filename(history.filename()));
}

} // namespace trowel::store
