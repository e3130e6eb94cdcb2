// Every tile, drawn once at the current size, so that a cell costs one quad however rich its
// picture.
#pragma once

#include <array>
#include <memory>

#include "platform/platform.hpp"
#include "ui/board/artwork.hpp"

namespace trowel::ui {

class Sprites {
public:
    Sprites();

    /// Redraws the sheet if the style or the side has changed.
    void prepare(Platform& platform, const Fonts& fonts, const TileStyle& style, int side,
                 float scale);

    [[nodiscard]] ImTextureID texture() const { return sheet_->id(); }
    /// The texture coordinates of the picture for this face in this cell.
    [[nodiscard]] const ImRect& uv(model::Face face, Cell cell) const {
        // Scrambled, so that the variants form no stripes.
        auto bits = static_cast<std::uint32_t>(cell.row * max_side + cell.col) * 0x9e3779b1U;
        bits = (bits ^ (bits >> 15)) * 0x85ebca6bU;
        return uv_[static_cast<int>(face)][(bits >> 16) % tile_variants];
    }

private:
    struct Sprite {
        model::Face face;
        int variant;
        /// In sprites from the top left of the sheet.
        ImVec2 place;
    };

    std::vector<Sprite> sprites_;
    std::array<std::array<ImRect, tile_variants>, model::face_count> uv_;
    std::unique_ptr<Texture> sheet_;
    TileStyle style_;
    int side_ = 0;
    float scale_ = 0;
};

} // namespace trowel::ui
