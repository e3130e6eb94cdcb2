#pragma once

#include <string_view>

namespace trowel::store {

/// A file compiled into the program, by its path below assets/; empty if there is none.
std::string_view asset(std::string_view name);

} // namespace trowel::store
