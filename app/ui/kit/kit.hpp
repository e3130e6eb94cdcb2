// The widgets that every panel is made of. Labels and texts are never format strings, and lengths
// are in screen pixels: write px(8) for 8 pixels at a scale of 1.
#pragma once

#include <functional>
#include <span>
#include <string>
#include <string_view>

#include "ui/kit/fonts.hpp"
#include "ui/kit/icons.hpp"
#include "ui/kit/probe.hpp"

namespace trowel::ui {

enum class Tone : std::uint8_t { Plain, Muted, Accent, Good, Bad, Caution };

enum class Emphasis : std::uint8_t {
    Normal,
    Primary, ///< The one thing that the player most likely wants.
    Quiet,   ///< No background until the pointer is over it.
};

struct ButtonStyle {
    Icon icon = Icon::None;
    Emphasis emphasis = Emphasis::Normal;
    /// Shows the label as a tooltip instead.
    bool icon_only = false;
    /// Shown as switched on or chosen.
    bool selected = false;
    bool enabled = true;
    /// 0 fits the label.
    float width = 0;
    std::string tooltip;
};

struct FieldEvents {
    bool edited = false;
    /// By Enter or by leaving the field.
    bool left = false;
};

class Kit {
public:
    explicit Kit(bool probing) : probe(probing) {}

    /// Call between frames. Returns true if the font texture is stale.
    bool prepare(store::ThemeName theme, float scale);

    [[nodiscard]] const Theme& theme() const { return *theme_; }
    [[nodiscard]] float scale() const { return scale_; }
    [[nodiscard]] float px(float length) const { return std::round(length * scale_); }
    [[nodiscard]] Colour colour(Tone tone) const;

    /// Wraps at the edge of the panel.
    void text(std::string_view text, Type type = Type::Body, Tone tone = Tone::Plain);
    /// A small heading above a group of controls.
    void section(std::string_view title);
    void gap(float pixels) const;
    /// For the last item.
    void tooltip(std::string_view text);
    /// For a part of the panel that is only drawn.
    void tooltip(std::string_view text, ImRect area);
    /// The pointer rests on something whose tooltip does not show yet, so another frame is needed.
    [[nodiscard]] bool tooltip_is_coming() const;
    /// A label on the left of a row; the next control goes on the right and is `width` wide.
    void row_label(std::string_view label, float width);

    /// Two buttons with one label in a panel need ImGui::PushID.
    bool button(std::string_view label, const ButtonStyle& style = {});
    [[nodiscard]] float button_width(std::string_view label, const ButtonStyle& style = {}) const;
    /// A whole row, with the switch on the right.
    bool toggle(std::string_view label, bool& value, std::string_view explanation = {});
    /// Side by side. A width of 0 fills the panel.
    bool segmented(std::string_view id, std::span<const std::string> labels, int& chosen,
                   float width = 0);
    bool dropdown(std::string_view id, std::span<const std::string> labels, int& chosen,
                  float width = 0);
    FieldEvents field(std::string_view id, std::string& text, float width = 0,
                      const std::string& placeholder = {}, bool invalid = false);
    bool menu_item(std::string_view label, const std::string& key = {}, bool checked = false,
                   bool enabled = true);
    void progress(double done, float width = 0);

    /// A padded, scrolling region. A side of 0 fills what is left.
    void region(const char* id, ImVec2 size, const std::function<void()>& content,
                ImGuiWindowFlags flags = 0);
    /// The same on a rounded panel.
    void card(const char* id, ImVec2 size, const std::function<void()>& content,
              ImGuiWindowFlags flags = 0);
    /// A centred column, at most `width` wide, that scrolls.
    void page(const char* id, float width, const std::function<void()>& content);

    Fonts fonts;
    Probe probe;

private:
    struct Hover {
        ImVec2 centre;
        double since = 0;
        int frame = -2;
        bool waiting = false;
        /// Whoever has used the control needs no tooltip for it.
        bool pressed = false;
    };

    void show_tooltip(std::string_view text, ImRect item);

    Hover hover_;
    const Theme* theme_ = nullptr;
    float scale_ = 0;
};

} // namespace trowel::ui
