#pragma once

#include "play/ledger.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

/// A row of lists that shows the page's filter, and writes the player's choices to `filter`.
void draw_filters(Kit& kit, const play::LedgerPage& page, store::Filter& filter);

} // namespace trowel::ui
