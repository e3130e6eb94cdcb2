#include "ui/kit/banner.hpp"

#include <algorithm>
#include <ranges>

namespace trowel::ui {

namespace {

float width_of(const Kit& kit, const std::vector<BannerButton>& buttons) {
    float width = 0;
    for (const BannerButton& button : buttons)
        width += kit.button_width(button.label, button.style) + kit.px(6);
    return width;
}

/// Returns where it ends.
float draw_headline(Kit& kit, const Banner& banner, ImVec2 corner) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float middle = corner.y + std::floor(ImGui::GetFrameHeight() / 2);
    const Colour colour = kit.colour(banner.tone);
    draw_icon({list, {corner.x, middle - kit.px(10)}, kit.px(20)}, banner.icon, colour);

    const Font font = kit.fonts[Type::Heading];
    const float left = corner.x + kit.px(28);
    font.draw(list, {left, middle - font.size / 2},
              banner.tone == Tone::Muted ? kit.theme().text : colour, banner.headline);
    kit.probe.text(banner.headline);
    const float end = left + font.measure(banner.headline).x + kit.px(10);
    if (banner.tag.empty()) return end;

    const Font small = kit.fonts[Type::Small];
    const ImRect pill{end, middle - kit.px(10), end + small.measure(banner.tag).x + kit.px(16),
                      middle + kit.px(10)};
    outline(list, pill, kit.theme().muted, kit.px(10), 1);
    small.draw_centred(list, pill.GetCenter(), kit.theme().muted, banner.tag);
    kit.probe.text(banner.tag);
    return pill.Max.x + kit.px(6);
}

} // namespace

float banner_height(const Kit& kit, float width) {
    // Room for the longest step of a hint, which is about three sentences.
    const float lines = std::clamp(std::ceil(kit.px(2100) / width), 2.0F, 4.0F);
    return ImGui::GetFrameHeight() + lines * kit.fonts[Type::Body].size + kit.px(28);
}

void draw_banner(Kit& kit, Banner banner) {
    std::function<void()> chosen;
    const float height = banner_height(kit, ImGui::GetContentRegionAvail().x);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {kit.px(14), kit.px(10)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {kit.px(6), kit.px(5)});
    kit.card("banner", {0, height}, [&] {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float right = corner.x + ImGui::GetContentRegionAvail().x;
        const float room = right - draw_headline(kit, banner, corner);
        for (const bool of_fixed_width : {false, true})
            for (BannerButton& button : banner.buttons | std::views::reverse)
                if (width_of(kit, banner.buttons) > room && button.style.icon != Icon::None &&
                    (button.style.width > 0) == of_fixed_width)
                    button.style.icon_only = true;

        ImGui::Dummy({right - corner.x - width_of(kit, banner.buttons), ImGui::GetFrameHeight()});
        for (const BannerButton& button : banner.buttons) {
            ImGui::SameLine();
            if (kit.button(button.label, button.style)) chosen = button.action;
        }
        const bool fits = kit.fonts[Type::Body].measure(banner.detail, right - corner.x).y <=
                          ImGui::GetContentRegionAvail().y;
        kit.text(banner.detail, fits ? Type::Body : Type::Small);
    });
    ImGui::PopStyleVar(2);
    if (chosen) chosen();
}

} // namespace trowel::ui
