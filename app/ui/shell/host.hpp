// All that the interface needs from the platform.
#pragma once

#include <memory>
#include <span>

#include "play/job.hpp"
#include "ui/kit/theme.hpp"

namespace trowel::ui {

/// Smooth when shrunk and blocky when enlarged. It may be dropped in the frame that draws it.
class Texture {
public:
    virtual ~Texture() = default;

    [[nodiscard]] virtual ImTextureID id() const = 0;
    /// Replaces whole rows.
    virtual void write(int first_row, std::span<const Colour> texels) = 0;
    /// Renders into the texture, upside down as OpenGL does.
    virtual void paint(ImDrawList& drawing) = 0;
};

class Host {
public:
    virtual ~Host() = default;

    virtual std::unique_ptr<Texture> make_texture(int width, int height) = 0;
    [[nodiscard]] virtual play::Wake waker() const = 0;
};

} // namespace trowel::ui
