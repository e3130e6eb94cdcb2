#include "store/io/files.hpp"

#include <array>
#include <cerrno>
#include <fstream>
#include <random>
#include <system_error>

#include <fmt/format.h>

namespace trowel::store {

namespace fs = std::filesystem;

namespace {

tl::unexpected<Error> file_error(const fs::path& path, std::string_view cause) {
    return fail(fmt::format("{}: {}", path.string(), cause));
}

std::string last_system_error() {
    return std::generic_category().message(errno);
}

Result<void> write_in_place(const fs::path& path, std::string_view bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    file.close();
    if (!file) return fail("cannot be written: " + last_system_error());
    return {};
}

} // namespace

Result<std::string> read_file(const fs::path& path, std::size_t max_bytes) {
    const auto too_large = [&] {
        const bool mebibytes = max_bytes >= (1U << 20);
        return file_error(path, fmt::format("is larger than the limit of {} {}",
                                            max_bytes >> (mebibytes ? 20 : 10),
                                            mebibytes ? "MiB" : "KiB"));
    };
    std::error_code error;
    if (fs::is_directory(path, error)) return file_error(path, "is a folder, not a file");
    if (const auto size = fs::file_size(path, error); !error && size > max_bytes)
        return too_large();

    std::ifstream file(path, std::ios::binary);
    if (!file) return file_error(path, "cannot be read: " + last_system_error());
    // A pipe has no size to ask for, so the limit is checked while reading too.
    std::string bytes;
    std::array<char, 1 << 16> block;
    while (file.read(block.data(), block.size()) || file.gcount() > 0) {
        bytes.append(block.data(), static_cast<std::size_t>(file.gcount()));
        if (bytes.size() > max_bytes) return too_large();
    }
    if (file.bad()) return file_error(path, "cannot be read: " + last_system_error());
    return bytes;
}

Result<void> write_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    // Renaming over a link, a pipe or a device would replace it instead of writing to it.
    const auto existing = fs::symlink_status(path, error);
    const bool in_place = fs::exists(existing) && !fs::is_regular_file(existing);
    fs::path draft = path;
    if (!in_place) draft += fmt::format(".{:08x}.part", std::random_device{}());

    auto written = write_in_place(draft, bytes);
    if (written && !in_place) {
        fs::rename(draft, path, error);
        if (error) written = fail("cannot be written: " + error.message());
    }
    if (written) return {};
    if (!in_place) fs::remove(draft, error);
    return file_error(path, written.error().message);
}

void make_folders_for(const fs::path& file) {
    std::error_code ignored;
    fs::create_directories(file.parent_path(), ignored);
}

Result<fs::path> set_aside(const fs::path& path) {
    std::error_code error;
    fs::path aside = fs::path(path) += ".damaged";
    for (int number = 2; fs::exists(aside, error); ++number)
        aside = fs::path(path) += fmt::format(".damaged-{}", number);
    fs::rename(path, aside, error);
    if (error) return file_error(path, "cannot be set aside: " + error.message());
    return aside;
}

} // namespace trowel::store
