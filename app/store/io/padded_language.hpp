// A test language: English in brackets, and about 40% longer. A missing bracket shows that a text
// is clipped or was never translated.
#pragma once

#include "text/translate.hpp"

namespace trowel::store {

inline constexpr std::string_view padded_code = "padded";

/// What follows a text of that many bytes, with the closing bracket.
std::string padding_for(std::size_t length);

/// Made on the first call.
const Catalogue& padded_catalogue();

} // namespace trowel::store
