// The techniques by their definitions and by brute force. It shares no code with the generator.
#pragma once

#include <optional>

#include <trowel/board.hpp>

namespace trowel::test {

/// The hardest technique that clearing the layout from `start` needs; nothing if it needs a guess.
std::optional<Technique> slow_technique_needed(const Layout& layout, Cell start);

} // namespace trowel::test
