// Counts as people read them.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace trowel {

/// "1,234".
inline std::string with_commas(std::int64_t count) {
    std::string text = std::to_string(count);
    for (auto end = std::ssize(text) - 3; end > (count < 0 ? 1 : 0); end -= 3)
        text.insert(text.begin() + end, ',');
    return text;
}

/// "1 cell", "2,500 cells".
inline std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
    return (with_commas(count) += ' ') += count == 1 ? one : many;
}

} // namespace trowel
