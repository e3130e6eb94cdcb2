// Trowel's own format, which holds any Recording exactly. docs/formats.md gives its bytes.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "game/recording.hpp"

namespace trowel::formats {

std::string write_trowel(const Recording& game);
/// An error completes a sentence about the file. For bytes from outside prefer formats::read,
/// which also refuses a game that would take too long to replay.
Result<Recording> read_trowel(std::string_view bytes);
bool looks_like_trowel(std::string_view bytes);

/// A stretch of a log on its own, as the format packs it.
std::string pack_inputs(std::span<const Input> inputs);
Result<std::vector<Input>> unpack_inputs(std::string_view bytes);

} // namespace trowel::formats
