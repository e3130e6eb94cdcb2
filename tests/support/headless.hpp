// The interface without a window or a GPU.
#pragma once

#include "ui/shell/host.hpp"

namespace trowel::test {

class HeadlessHost final : public ui::Host {
public:
    HeadlessHost() {
        ImGui::CreateContext();
        ImGuiIO& io = ImGui::GetIO();
        io.IniFilename = nullptr;
        io.DisplaySize = {1920, 1080};
        io.BackendFlags |= ImGuiBackendFlags_RendererHasVtxOffset;
    }
    ~HeadlessHost() override { ImGui::DestroyContext(); }

    std::unique_ptr<ui::Texture> make_texture(int /*width*/, int /*height*/) override {
        return std::make_unique<UnusedTexture>();
    }
    [[nodiscard]] play::Wake waker() const override { return {}; }

private:
    class UnusedTexture final : public ui::Texture {
    public:
        [[nodiscard]] ImTextureID id() const override { return ui::texture_id(1); }
        void write(int /*first_row*/, std::span<const ui::Colour> /*texels*/) override {}
        void paint(ImDrawList& /*drawing*/) override {}
    };
};

} // namespace trowel::test
