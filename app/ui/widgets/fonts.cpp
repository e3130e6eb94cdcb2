#include "ui/widgets/fonts.hpp"

#include <algorithm>

#include "store/io/assets.hpp"

namespace trowel::ui {

namespace {

constexpr auto figure_glyphs = std::to_array<ImWchar>(
    {' ', ' ', '%', '%', '-', '.', '0', ':', '<', '<', '>', '?', 'A', 'H', 's', 's', 0});

Font add_font(std::string_view file, float size, const ImWchar* glyphs, ImFontConfig config = {}) {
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

std::string Font::cut_to(std::string_view text, float width) const {
    if (measure(text).x <= width || text.empty()) return std::string(text);
    const char* end = nullptr;
    face->CalcTextSizeA(size, width - measure("…").x, 0, text.data(), text.data() + text.size(),
                        &end);
    return std::string(text.substr(0, end - text.data())) + "…";
}

void Font::draw(ImDrawList& list, ImVec2 at, ImU32 colour, std::string_view text,
                float wrap_width) const {
    if (text.empty()) return;
    if (extra != nullptr) extra->note(text);
    list.AddText(face, size, snapped(at), colour, text.data(), text.data() + text.size(),
                 wrap_width);
}

void Font::draw_centred(ImDrawList& list, ImVec2 centre, ImU32 colour,
                        std::string_view text) const {
    draw(list, centre - measure(text) / 2, colour, text);
}

Font Fonts::add_text_font(std::string_view asset_name, float size) {
    Font font = add_font(store::asset(asset_name), size, letters_.data());
    font.extra = &extra_;
    // Where two fonts have a letter, the one added first keeps it.
    for (const SystemFace& face : extra_.faces()) {
        ImFontConfig config;
        config.MergeMode = true;
        config.FontNo = face.index;
        add_font(*face.bytes, size, &letters_[own_letter_ranges.size()], config);
    }
    return font;
}

bool Fonts::prepare(float scale) {
    if (!extra_.update() && scale == scale_) return false;
    scale_ = scale;
    ImGui::GetIO().Fonts->Clear();
    letters_.assign(own_letter_ranges.begin(), own_letter_ranges.end());
    letters_.insert(letters_.end(), extra_.ranges().begin(), extra_.ranges().end());
    letters_.push_back(0);
    text_ = {add_text_font("regular.font", 17 * scale), add_text_font("bold.font", 17 * scale),
             add_text_font("regular.font", 15 * scale), add_text_font("bold.font", 21 * scale),
             add_text_font("bold.font", 32 * scale)};
    float size = 14 * scale;
    for (Font& font : figures_) {
        font = add_font(store::asset("bold.font"), size, figure_glyphs.data());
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
