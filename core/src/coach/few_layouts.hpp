// The layouts behind a risk, where they are few enough to be counted by eye.
#pragma once

#include <optional>

#include <trowel/hint.hpp>

namespace trowel {

inline constexpr std::size_t most_layouts_shown = 12;

/// The layouts of the cells in doubt around `counted`, or else of all cells in doubt. Empty if they
/// are too many, lie too far apart to draw, or are not equally likely.
std::optional<Layouts> few_layouts(const Position& position, const Odds& odds, Cell counted);
/// The same, but always of all cells in doubt, so that two cells can be compared.
std::optional<Layouts> few_whole_layouts(const Position& position, const Odds& odds, Cell counted);

/// The layouts side by side, with the count in words. The counted cell is starred or else outlined.
Remark counting_remark(Mode mode, const Odds& odds, Layouts layouts, bool starred);

} // namespace trowel
