// ZiNi: the clicks that a greedy player needs who knows where the mines are.
#pragma once

#include <trowel/board.hpp>

namespace trowel::clicks {

int zini(const Layout& layout);
/// Clicks every opening first, and chords only on cells that are already open.
int human_zini(const Layout& layout);

} // namespace trowel::clicks
