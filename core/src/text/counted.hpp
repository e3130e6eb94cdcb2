// Counts as people read them.
#pragma once

#include "text/translate.hpp"

namespace trowel {

/// "1 cell", "2,500 cells".
inline std::string counted(std::int64_t count, std::string_view one, std::string_view many) {
    return (with_commas(count) += ' ') += count == 1 ? one : many;
}

} // namespace trowel
