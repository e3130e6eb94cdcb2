#include "ui/widgets/banner.hpp"

#include <algorithm>
#include <ranges>

namespace trowel::ui {

namespace {

/// Returns where it ends.
float draw_headline(Gui& gui, const Banner& banner, ImVec2 corner) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float middle = corner.y + std::floor(ImGui::GetFrameHeight() / 2);
    const Colour colour = gui.colour(banner.tone);
    draw_icon({list, {corner.x, middle - gui.px(10)}, gui.px(20)}, banner.icon, colour);

    const Font font = gui.fonts[Type::Heading];
    const float left = corner.x + gui.px(28);
    font.draw(list, {left, middle - font.size / 2},
              banner.tone == Tone::Muted ? gui.theme().text : colour, banner.headline);
    gui.probe.text(banner.headline);
    const float end = left + font.measure(banner.headline).x + gui.px(10);
    if (banner.tag.empty()) return end;

    const Font small = gui.fonts[Type::Small];
    const ImRect pill{end, middle - gui.px(10), end + small.measure(banner.tag).x + gui.px(16),
                      middle + gui.px(10)};
    outline(list, pill, gui.theme().muted, gui.px(10), 1);
    small.draw_centred(list, pill.GetCenter(), gui.theme().muted, banner.tag);
    gui.probe.text(banner.tag);
    return pill.Max.x + gui.px(6);
}

} // namespace

float banner_height(const Gui& gui, float width) {
    // Room for the longest step of a hint, which is about three sentences.
    const float lines = std::clamp(std::ceil(gui.px(2100) / width), 2.0F, 4.0F);
    return ImGui::GetFrameHeight() + lines * gui.fonts[Type::Body].size + gui.px(28);
}

void draw_banner(Gui& gui, Banner banner) {
    std::function<void()> chosen;
    const float height = banner_height(gui, ImGui::GetContentRegionAvail().x);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui.px(14), gui.px(10)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui.px(6), gui.px(5)});
    gui.card("banner", {0, height}, [&] {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float right = corner.x + ImGui::GetContentRegionAvail().x;
        const float room = right - draw_headline(gui, banner, corner);
        for (const bool of_fixed_width : {false, true})
            for (Button& button : banner.buttons | std::views::reverse)
                if (gui.width_of(banner.buttons) > room && button.style.icon != Icon::None &&
                    (button.style.width > 0) == of_fixed_width)
                    button.style.icon_only = true;

        ImGui::Dummy({0, ImGui::GetFrameHeight()});
        chosen = gui.buttons_on_right(banner.buttons);
        const bool fits = gui.fonts[Type::Body].measure(banner.detail, right - corner.x).y <=
                          ImGui::GetContentRegionAvail().y;
        gui.text(banner.detail, fits ? Type::Body : Type::Small);
    });
    ImGui::PopStyleVar(2);
    if (chosen) chosen();
}

} // namespace trowel::ui
