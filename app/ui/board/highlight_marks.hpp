// What is drawn over the tiles to point at cells.
#pragma once

#include "ui/board/camera.hpp"
#include "ui/board/scene.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

void draw_highlights(ImDrawList& list, const Gui& gui, const Camera& camera, const Scene& scene);

/// One mark, on the tile that the pen covers.
void draw_mark(const Pen& pen, const Gui& gui, const Scene& scene, const Highlight& highlight);

void draw_cursor(ImDrawList& list, const Gui& gui, const Camera& camera, Cell cell);

} // namespace trowel::ui
