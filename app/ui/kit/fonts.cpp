#include "ui/kit/fonts.hpp"

#include <algorithm>

#include "store/assets.hpp"

namespace trowel::ui {

namespace {

// Latin-1, then dashes, quotes, bullet and ellipsis, then the minus sign.
constexpr auto text_glyphs = std::to_array<ImWchar>(
    {0x20, 0xff, 0x2013, 0x2014, 0x2018, 0x201d, 0x2022, 0x2026, 0x2212, 0x2212, 0});
constexpr auto figure_glyphs =
    std::to_array<ImWchar>({'%', '%', '.', '.', '0', '9', '<', '<', '>', '?', 'A', 'H', 0});

Font add_font(std::string_view asset_name, float size, const ImWchar* glyphs) {
    const std::string_view file = store::asset(asset_name);
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.OversampleH = size < 24 ? 2 : 1;
    size = std::round(size);
    return {ImGui::GetIO().Fonts->AddFontFromMemoryTTF(const_cast<char*>(file.data()),
                                                       static_cast<int>(file.size()), size, &config,
                                                       glyphs),
            size};
}

} // namespace

ImVec2 Font::measure(std::string_view text, float wrap_width) const {
    if (text.empty()) return {0, size};
    return face->CalcTextSizeA(size, FLT_MAX, wrap_width, text.data(), text.data() + text.size());
}

void Font::draw(ImDrawList& list, ImVec2 at, ImU32 colour, std::string_view text,
                float wrap_width) const {
    if (text.empty()) return;
    list.AddText(face, size, snapped(at), colour, text.data(), text.data() + text.size(),
                 wrap_width);
}

void Font::draw_centred(ImDrawList& list, ImVec2 centre, ImU32 colour,
                        std::string_view text) const {
    draw(list, centre - measure(text) / 2, colour, text);
}

bool Fonts::prepare(float scale) {
    if (scale == scale_) return false;
    scale_ = scale;
    ImGui::GetIO().Fonts->Clear();
    text_ = {add_font("regular.font", 17 * scale, text_glyphs.data()),
             add_font("bold.font", 17 * scale, text_glyphs.data()),
             add_font("regular.font", 15 * scale, text_glyphs.data()),
             add_font("bold.font", 21 * scale, text_glyphs.data()),
             add_font("bold.font", 32 * scale, text_glyphs.data())};
    float size = 14 * scale;
    for (Font& font : figures_) {
        font = add_font("bold.font", size, figure_glyphs.data());
        size *= 2;
    }
#if !TROWEL_IMGUI_DYNAMIC_FONTS
    ImGui::GetIO().Fonts->Build();
#endif
    return true;
}

Font Fonts::figures(float size) const {
    const auto fits = [&](const Font& font) { return font.size >= size; };
    return {std::find_if(figures_.begin(), figures_.end() - 1, fits)->face, size};
}

} // namespace trowel::ui
