#include "ui/widgets/banner.hpp"

#include <algorithm>
#include <ranges>

#include "ui/widgets/narrow_window.hpp"

namespace trowel::ui {
namespace {

constexpr float widest_column = 400;

float tag_width(const Gui& gui, const Banner& banner) {
    return banner.tag.empty() ? 0 : gui.fonts[Type::Small].measure(banner.tag).x + gui.px(16);
}

/// Returns where it ends.
float draw_status_line(Gui& gui, const Banner& banner, ImVec2 corner, float width) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const float middle = corner.y + std::floor(ImGui::GetFrameHeight() / 2);
    const Colour colour = gui.colour(banner.tone);
    draw_icon({list, {corner.x, middle - gui.px(9)}, gui.px(18)}, banner.icon, colour);

    const float room = width - gui.px(32) - tag_width(gui, banner);
    const bool large = gui.fonts[Type::Heading].measure(banner.headline).x <= room;
    const Font font = gui.fonts[large ? Type::Heading : Type::Strong];
    const std::string shown = font.cut_to(banner.headline, room);
    const float left = corner.x + gui.px(26);
    font.draw(list, {left, middle - font.size / 2},
              banner.tone == Tone::Muted ? gui.theme().text : colour, shown);
    gui.shows(banner.headline);
    const float end = left + font.measure(shown).x + gui.px(6);
    if (banner.tag.empty()) return end;

    const ImRect pill{end, middle - gui.px(10), end + tag_width(gui, banner), middle + gui.px(10)};
    outline(list, pill, gui.theme().muted, gui.px(10), 1);
    gui.fonts[Type::Small].draw_centred(list, pill.GetCenter(), gui.theme().muted, banner.tag);
    gui.badge(banner.tag, banner.tag_reason, pill);
    return pill.Max.x + gui.px(6);
}

/// Buttons with an icon drop their labels, from the last, until the row fits.
void fit_buttons(const Gui& gui, std::vector<Button>& buttons, float room) {
    for (Button& button : buttons | std::views::reverse)
        if (gui.width_of(buttons) > room && button.style.icon != Icon::None)
            button.style.icon_only = true;
}

/// The detail and the note in a region of their own, which scrolls if even small type overflows.
class BannerText {
public:
    BannerText(Gui& gui, std::string_view detail, std::string_view note, ImVec2 room)
        : gui_(gui), detail_(detail), note_(note), size_(room) {
        if (height() > room.y) type_ = Type::Small;
        size_.y = std::min(height(), room.y);
    }

    [[nodiscard]] ImVec2 size() const { return size_; }

    void draw(const char* id, ImVec2 corner) const {
        if (size_.y <= 0) return;
        ImGui::SetCursorScreenPos(corner);
        gui_.region(id, size_, [&] {
            if (!detail_.empty()) gui_.text(detail_, type_);
            if (!note_.empty()) gui_.text(note_, Type::Small, Tone::Muted);
        });
    }

private:
    [[nodiscard]] float height() const {
        const auto of = [&](std::string_view text, Type type) {
            return text.empty() ? 0
                                : gui_.fonts[type].measure(text, size_.x).y +
                                      ImGui::GetStyle().ItemSpacing.y;
        };
        return of(detail_, type_) + of(note_, Type::Small);
    }

    Gui& gui_;
    std::string_view detail_;
    std::string_view note_;
    ImVec2 size_;
    Type type_ = Type::Body;
};

void draw_figure_line(Gui& gui, const Banner& banner, Font font, ImVec2 corner) {
    font.draw(*ImGui::GetWindowDrawList(), corner, gui.theme().text, banner.figure);
    if (!banner.figure.empty()) gui.shows(banner.figure);
}

/// In a row from `corner`. Notes the action of the one pressed.
void draw_buttons(Gui& gui, const std::vector<Button>& buttons, ImVec2 corner,
                  std::function<void()>& chosen) {
    for (const Button& button : buttons) {
        ImGui::SetCursorScreenPos(corner);
        if (gui.button(button.id, button.label, button.style)) chosen = button.action;
        corner.x += gui.button_width(button.label, button.style) + gui.px(6);
    }
}

/// Widens the buttons until together they take `room`.
void spread_buttons(const Gui& gui, std::span<Button> buttons, float room) {
    const float spare =
        std::floor((room - gui.width_of(buttons)) / static_cast<float>(buttons.size()));
    for (Button& button : buttons)
        button.style.width = gui.button_width(button.label, button.style) + std::max(spare, 0.0F);
}

ImRect draw_card(const Gui& gui, const Banner& banner, ImRect box) {
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const bool ending = banner.tone == Tone::Good || banner.tone == Tone::Bad;
    list.AddRectFilled(box.Min, box.Max, gui.theme().panel, gui.px(10));
    outline(list, box, ending ? gui.colour(banner.tone) : gui.theme().line, gui.px(10),
            ending ? gui.px(2) : 1);
    return box;
}

/// Each row fills the width. A lone button in the last is given company.
std::vector<std::vector<Button>> rows_of(const Gui& gui, const std::vector<Button>& buttons,
                                         float width) {
    std::vector<std::vector<Button>> rows;
    for (const Button& button : buttons) {
        const float added = gui.px(6) + gui.button_width(button.label, button.style);
        if (rows.empty() || gui.width_of(rows.back()) + added > width) rows.emplace_back();
        rows.back().push_back(button);
    }
    if (rows.size() == 2 && rows[0].size() == 3 && rows[1].size() == 1) {
        rows[1].insert(rows[1].begin(), rows[0].back());
        rows[0].pop_back();
    }
    for (std::vector<Button>& row : rows)
        spread_buttons(gui, row, width);
    return rows;
}

/// The buttons, and under them the card: headline, figure, detail, actions and note.
ImRect draw_column(Gui& gui, Banner& banner, ImRect room, std::function<void()>& chosen) {
    const float row = ImGui::GetFrameHeight();
    const ImVec2 padding{gui.px(12), gui.px(6)};
    fit_buttons(gui, banner.buttons, room.GetWidth());
    spread_buttons(gui, banner.buttons, room.GetWidth());
    draw_buttons(gui, banner.buttons, room.Min, chosen);
    const ImVec2 top = room.Min + ImVec2{0, banner.buttons.empty() ? 0 : row + gui.px(10)};
    const ImVec2 corner = top + padding;
    const float width = room.GetWidth() - 2 * padding.x;

    const auto rows = rows_of(gui, banner.actions, width);
    const float rows_height = static_cast<float>(rows.size()) * (row + gui.px(6));
    const Font large = gui.fonts.figures(gui.px(56));
    const float text_top = corner.y + row + (banner.figure.empty() ? 0 : large.size + gui.px(4));
    const float spare = room.Max.y - text_top - rows_height - 2 * padding.y;
    const std::string_view detail = banner.detail;
    const BannerText above(gui, banner.steady_actions ? "" : detail, "", {width, spare});
    const BannerText below(gui, banner.steady_actions ? detail : "", banner.note,
                           {width, spare - above.size().y});
    float y = text_top + above.size().y + (rows.empty() ? 0 : gui.px(3));

    const ImRect card =
        draw_card(gui, banner, {top, {room.Max.x, y + rows_height + below.size().y + padding.y}});
    draw_status_line(gui, banner, corner, width);
    draw_figure_line(gui, banner, large, corner + ImVec2{0, row});
    above.draw("above", {corner.x, text_top});
    for (const std::vector<Button>& actions : rows)
        draw_buttons(gui, actions, {corner.x, std::exchange(y, y + row + gui.px(6))}, chosen);
    below.draw("below", {corner.x, y});
    return {room.Min, card.Max};
}

/// The headline and the buttons; and under them the figure, the text and the actions.
ImRect draw_strip(Gui& gui, Banner& banner, ImRect room, std::function<void()>& chosen) {
    const float row = ImGui::GetFrameHeight();
    const ImVec2 padding{gui.px(12), gui.px(6)};
    const ImVec2 corner = room.Min + padding;
    const float right = room.Max.x - gui.px(6);
    const float second_row = corner.y + row + gui.px(4);
    const Font large = gui.fonts.figures(gui.px(46));
    const float text_left =
        corner.x + (banner.figure.empty() ? 0 : large.measure(banner.figure).x + gui.px(16));
    // On a phone the actions go under the text, and so keep their labels.
    const bool own_row = narrow_window(gui) && !banner.actions.empty() && !banner.steady_actions;
    const float actions_room = own_row ? right - corner.x : room.GetWidth() / 3;
    fit_buttons(gui, banner.actions, actions_room);
    if (own_row) spread_buttons(gui, banner.actions, actions_room);
    if (narrow_window(gui)) fit_buttons(gui, banner.buttons, room.GetWidth() / 3);
    const float actions_left = right - std::max(gui.width_of(banner.actions), 0.0F);
    const float actions_height = banner.actions.empty() ? 0 : row + gui.px(4);
    const float added = own_row ? actions_height : 0;
    const BannerText text(gui, banner.detail, banner.note,
                          {(own_row ? right : actions_left - gui.px(8)) - text_left,
                           room.Max.y - second_row - added - gui.px(2)});

    const float words = std::max(text.size().y, banner.figure.empty() ? 0 : large.size + gui.px(4));
    const float more = std::max(words + added, actions_height);
    const float actions_top = second_row + (own_row ? words : 0);
    const ImRect card =
        draw_card(gui, banner, {room.Min, {room.Max.x, second_row + more + gui.px(2)}});
    draw_status_line(gui, banner, corner, right - corner.x - gui.width_of(banner.buttons));
    draw_buttons(gui, banner.buttons, {right - gui.width_of(banner.buttons), corner.y}, chosen);
    draw_figure_line(gui, banner, large, {corner.x, second_row});
    text.draw("text", {text_left, second_row});
    draw_buttons(gui, banner.actions, {actions_left, actions_top}, chosen);
    return card;
}

} // namespace

float banner_height(const Gui& gui, float width) {
    // Room for a hint of about three sentences.
    const float lines = width < gui.px(500) ? 7 : width < gui.px(700) ? 4 : 3;
    return ImGui::GetFrameHeight() + lines * gui.fonts[Type::Body].size + gui.px(18);
}

ImRect draw_banner(Gui& gui, Banner banner) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect room{corner, corner + ImGui::GetContentRegionAvail()};
    std::function<void()> chosen;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gui.px(6), gui.px(5)});
    const ImRect box = room.GetWidth() < gui.px(widest_column)
                           ? draw_column(gui, banner, room, chosen)
                           : draw_strip(gui, banner, room, chosen);
    ImGui::PopStyleVar(2);
    ImGui::SetCursorScreenPos(box.Min);
    ImGui::Dummy(box.GetSize());
    gui.probe.area("Banner", box);
    gui.voice.goes_with_marks(banner.detail);
    if (chosen) chosen();
    return box;
}

} // namespace trowel::ui
