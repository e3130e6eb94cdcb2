#pragma once

#include "play/ledger.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

/// Totals, charts of progress and best times. Returns the game that was clicked, if any.
const store::PastGame* draw_statistics(Kit& kit, const play::LedgerPage& page);

} // namespace trowel::ui
