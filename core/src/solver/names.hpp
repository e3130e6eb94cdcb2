#pragma once

#include <trowel/solver.hpp>

#include "util/names.hpp"

namespace trowel {

template <>
inline constexpr auto names_of<Strength> =
    std::to_array<std::string_view>({"fast", "default", "best"});

} // namespace trowel
