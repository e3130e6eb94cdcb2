// The visible cells, and the short fade when one changes.
#pragma once

#include <vector>

#include "ui/board/camera.hpp"
#include "ui/board/scene.hpp"
#include "ui/board/sprites.hpp"
#include "ui/widgets/gui.hpp"

namespace trowel::ui {

class Tiles {
public:
    /// `pointer` is where the pressed look goes and where fades spread from.
    void draw(Gui& gui, const Camera& camera, const Scene& scene, const TileStyle& style,
              std::optional<Cell> pointer);

    /// Whether the cell looked pressed when it was last drawn.
    [[nodiscard]] bool pressed(Cell cell) const {
        return drawn_.size().contains(cell) && drawn_[cell] == model::Face::Pressed;
    }

private:
    struct Fade {
        Cell cell;
        model::Face from;
        Instant start;
    };

    void begin_fade(Cell cell, model::Face from, std::optional<Cell> origin, Instant now);
    void draw_fades(ImDrawList& list, const Camera& camera, Instant now);

    Sprites sprites_;
    /// The face that each cell had when it was last drawn.
    Grid<model::Face> drawn_;
    std::uint64_t revision_ = 0;
    std::vector<Fade> fades_;
};

} // namespace trowel::ui
