// Metasweeper's .board text: a layout, what a player saw, or both.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <trowel/files.hpp>

namespace trowel::formats {

/// It has at least one of the two.
struct BoardFile {
    /// The section [real].
    std::optional<Layout> layout;
    /// The section [view].
    std::optional<MineFile> view;

    friend bool operator==(const BoardFile&, const BoardFile&) = default;
};

/// Faults are Refusals.
BoardFile read_board_file(std::string_view bytes);
std::string write_board_file(const BoardFile& file);

} // namespace trowel::formats
