// Past games as lines for other programs. Both formats have the same fields.
#pragma once

#include <string>

#include "store/history/past_game.hpp"

namespace trowel::store {

/// Each ends with its line end.
std::string json_line(const PastGame& game);
std::string csv_header();
std::string csv_line(const PastGame& game);

} // namespace trowel::store
