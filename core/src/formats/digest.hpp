// Digests, for checksums and for keys. They are stored, so they can never change.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace trowel::formats {

/// All 20 bytes.
std::string sha1(std::string_view bytes);
/// The first 8 of them.
std::uint64_t short_digest(std::string_view bytes);

} // namespace trowel::formats
