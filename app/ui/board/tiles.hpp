// The visible cells, and the short fade when one changes.
#pragma once

#include <vector>

#include "ui/board/camera.hpp"
#include "ui/board/scene.hpp"
#include "ui/board/sprites.hpp"
#include "ui/shell/shell.hpp"

namespace trowel::ui {

class Tiles {
public:
    /// `pointer` is where the pressed look goes and where fades spread from.
    void draw(Shell& shell, const Camera& camera, const Scene& scene, const TileStyle& style,
              std::optional<Cell> pointer);

    /// Whether the cell looked pressed when it was last drawn.
    [[nodiscard]] bool pressed(Cell cell) const {
        return drawn_.size().contains(cell) && drawn_[cell] == play::Face::Pressed;
    }

private:
    struct Fade {
        Cell cell;
        play::Face from;
        play::Instant start;
    };

    void begin_fade(Cell cell, play::Face from, std::optional<Cell> origin, play::Instant now);
    void draw_fades(ImDrawList& list, const Camera& camera, play::Instant now);

    Sprites sprites_;
    /// The face that each cell had when it was last drawn.
    Grid<play::Face> drawn_;
    std::uint64_t revision_ = 0;
    std::vector<Fade> fades_;
};

} // namespace trowel::ui
