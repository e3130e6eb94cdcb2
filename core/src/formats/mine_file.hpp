// JSMinesweeper's .mine files: what the player sees, with no layout behind it.
#pragma once

#include <trowel/files.hpp>

namespace trowel::formats {

/// A 1000 x 1000 position in UTF-16, with room to spare.
inline constexpr std::size_t max_mine_file_bytes = 16 << 20;

std::string write_mine_file(const MineFile& file);

/// Reads one position after another, a line at a time, so that each can be answered at once.
class MineReader {
public:
    /// Errors call the input `name`.
    explicit MineReader(std::string_view name);

    /// Takes a line of UTF-8. Returns the position that it completes, or the fault that it shows.
    /// After a fault the reader passes over lines until the next size line.
    std::optional<Result<MineFile>> take(std::string_view line);
    /// At the end of the input: the fault, if a position is unfinished or none was begun.
    [[nodiscard]] std::optional<Error> finish() const;

private:
    std::optional<Error> begin(std::string_view line);
    std::optional<Error> add_row(std::string_view row);
    [[nodiscard]] Error too_few_rows() const;

    std::string name_;
    std::optional<MineFile> file_;
    std::string indent_; // Of the size line.
    int rows_read_ = 0;
    int line_number_ = 0;
    bool answered_ = false;
};

} // namespace trowel::formats
