// Bytes to a game or a board, and back. docs/formats.md lists the formats and their limits.
// An error completes a sentence that begins with the file's name: "is cut off in the events".
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/recording.hpp"

namespace trowel::formats {

enum class Format : std::uint8_t { Trowel, Avf, Rmv, Evf, Mvf, Rawvf, Mbf, Mine, TathamId };

inline constexpr std::size_t max_file_bytes = std::size_t{64} << 20;
inline constexpr std::size_t max_inputs = 8'000'000;

/// As messages give it, such as "EVF".
std::string_view title_of(Format format);
/// Every extension that format_named knows, such as ".avf".
std::vector<std::string> extensions();
/// The format that a file name's extension stands for, in either case.
std::optional<Format> format_named(std::string_view file_name);
/// Goes by the name, and by the content where the name says nothing.
Result<Format> identify(std::string_view bytes, std::string_view file_name = {});

/// A bare board comes back without inputs. A .mine position is refused, since it has no layout.
Result<Recording> read(std::string_view bytes, Format format);
Result<Recording> read(std::string_view bytes, std::string_view file_name = {});

/// Refuses a game that would not read back with the same figures. MBF keeps only the layout, and
/// .mine only the last position that the player saw.
Result<std::string> write(const Recording& game, Format format);

} // namespace trowel::formats
