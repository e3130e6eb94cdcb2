// What is drawn over the tiles to point at cells.
#pragma once

#include <span>

#include "ui/board/camera.hpp"
#include "ui/board/scene.hpp"
#include "ui/kit/kit.hpp"

namespace trowel::ui {

void draw_highlights(ImDrawList& list, const Kit& kit, const Camera& camera,
                     std::span<const Highlight> highlights);

void draw_cursor(ImDrawList& list, const Kit& kit, const Camera& camera, Cell cell);

} // namespace trowel::ui
