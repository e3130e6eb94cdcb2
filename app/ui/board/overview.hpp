// The whole board at one texel a cell, for the minimap and for cells too small to read.
#pragma once

#include <memory>
#include <vector>

#include "platform/platform.hpp"
#include "ui/board/artwork.hpp"
#include "ui/board/scene.hpp"

namespace trowel::ui {

class Overview {
public:
    /// Brings a band of rows up to date, so that a frame costs the same on any board. Returns true
    /// while more frames are needed.
    bool refresh(Platform& platform, const Scene& scene, const TileStyle& style);
    void draw(ImDrawList& list, ImRect box) const;

private:
    std::unique_ptr<Texture> texture_;
    Size size_;
    TileStyle style_;
    std::uint64_t revision_ = 0;
    int next_row_ = 0;
    int stale_rows_ = 0;
    /// Rows of a new texture that have been written at least once.
    int written_rows_ = 0;
    std::vector<Colour> band_;
};

} // namespace trowel::ui
