// The coach's highlights as marks on the board.
#pragma once

#include "coach/remark.hpp"
#include "ui/board/scene.hpp"

namespace trowel::ui {

void add_highlights(Scene& scene, const Highlights& highlights);

/// The cell to bring into view for these highlights, if they have any.
std::optional<Cell> heart_of(const Highlights& highlights);

} // namespace trowel::ui
