#include "ui/screens/navigation.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "store/io/assets.hpp"
#include "store/io/guide.hpp"
#include "text/translate.hpp"
#include "ui/widgets/line_breaks.hpp"
#include "ui/widgets/narrow_window.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

using GuideJson = nlohmann::json;

const std::string& string_at(const GuideJson& object, const char* key) {
    return object[key].get_ref<const std::string&>();
}

const std::string& plain_text(const GuideJson& block) {
    return string_at(block["cells"][0][0], "text");
}

/// Flows spans of mixed styles from `corner`, and returns the height that they take.
float flow(Gui& gui, const GuideJson& spans, ImVec2 corner, float width, bool all_strong = false) {
    struct Span {
        std::size_t begin;
        std::size_t end;
        Font font;
        Colour colour;
    };
    // The text is wrapped as a whole, since punctuation clings to a word of another style.
    std::string text;
    std::vector<Span> styled;
    for (const GuideJson& span : spans) {
        const std::string& style = string_at(span, "style");
        const std::string& words = string_at(span, "text");
        styled.push_back({text.size(), text.size() + words.size(),
                          gui.fonts[all_strong || style == "strong" ? Type::Strong : Type::Body],
                          style == "code" ? gui.theme().accent : gui.theme().text});
        text += words;
        gui.shows(words);
    }
    // Measures a part of `text`, and draws it if it is given a place.
    const auto lay_out = [&](std::string_view part, std::optional<ImVec2> at = {}) {
        const auto begin = static_cast<std::size_t>(part.data() - text.data());
        float used = 0;
        for (const Span& span : styled) {
            const std::size_t from = std::max(begin, span.begin);
            const std::size_t to = std::min(begin + part.size(), span.end);
            if (from >= to) continue;
            const std::string_view words = part.substr(from - begin, to - from);
            if (at)
                span.font.draw(*ImGui::GetWindowDrawList(), *at + ImVec2{used, 0}, span.colour,
                               words);
            used += span.font.measure(words).x;
        }
        return used;
    };
    float height = 0;
    for (const std::string_view line : wrapped_lines(text, width, lay_out)) {
        lay_out(line, corner + ImVec2{0, height});
        height += gui.px(23);
    }
    return std::max(height, gui.px(23));
}

void draw_table_row(Gui& gui, const GuideJson& cells, bool header) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x;
    const float column = width / static_cast<float>(cells.size());
    float height = 0;
    ImVec2 at = corner;
    for (const GuideJson& cell : cells) {
        height = std::max(height, flow(gui, cell, at, column - gui.px(20), header));
        at.x += column;
    }
    ImGui::GetWindowDrawList()->AddRectFilled(corner + ImVec2{0, height},
                                              corner + ImVec2{width, height + 1}, gui.theme().line);
    ImGui::Dummy({width, height});
}

void draw_block(Gui& gui, const GuideJson& block, bool after_row) {
    const std::string& kind = string_at(block, "kind");
    if (after_row && kind != "row") gui.gap(gui.px(6));
    if (kind == "title") {
        gui.text(plain_text(block), Type::Title);
    } else if (kind == "heading") {
        gui.gap(gui.px(8));
        gui.text(plain_text(block), Type::Heading);
    } else if (kind == "code") {
        gui.text(plain_text(block), Type::Body, Tone::Accent);
    } else if (kind == "row") {
        draw_table_row(gui, block["cells"], !after_row);
    } else {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        const float indent = kind == "item" ? gui.px(24) : 0;
        gui.fonts[Type::Body].draw(*ImGui::GetWindowDrawList(), corner, gui.theme().muted,
                                   string_at(block, "marker"));
        ImGui::Dummy(
            {width, flow(gui, block["cells"][0], corner + ImVec2{indent, 0}, width - indent)});
    }
}

class GuideScreen final : public Screen {
public:
    explicit GuideScreen(ScreenStack& screens) : Screen(screens, ScreenId::Guide) {}

    [[nodiscard]] std::string heading() const override { return tr("User guide"); }

    void draw() override {
        if (std::exchange(language_, catalogue_in_use()) != catalogue_in_use())
            pages_ = store::guide_pages();
        if (narrow_window(gui_)) {
            const float height = ImGui::GetFrameHeight() + 2 * ImGui::GetStyle().WindowPadding.y;
            gui_.region("contents", {0, height}, [&] { draw_contents_dropdown(); }, unscrolled);
        } else {
            gui_.region("contents", {contents_width(), 0}, [&] { draw_contents_list(); });
            ImGui::SameLine(0, 0);
        }
        ImGui::PushID(page_);
        gui_.page("page", gui_.px(640), [&] { draw_page(gui_); });
        ImGui::PopID();
    }

    bool handle(const Event& event) override {
        if (event.kind != Event::Kind::KeyDown) return false;
        const int last = static_cast<int>(pages_.size()) - 1;
        if (event.key == "Left" || event.key == "Right")
            page_ = std::clamp(page_ + (event.key == "Left" ? -1 : 1), 0, last);
        else if (event.key == "Up" || event.key == "Down")
            lines_to_scroll_ += event.key == "Up" ? -2 : 2;
        else if (event.key == "PageUp" || event.key == "PageDown")
            lines_to_scroll_ += event.key == "PageUp" ? -18 : 18;
        else
            return false;
        return true;
    }

private:
    void draw_contents_dropdown() {
        std::vector<std::string> titles(pages_.size());
        for (int page = 0; page < std::ssize(pages_); ++page)
            titles[page] = title_of(page);
        gui_.dropdown(message("User guide"), titles, page_);
    }

    void draw_contents_list() {
        const auto draw_title = [&](int page, ImRect box) {
            box.Expand({-gui_.px(6), 0});
            draw_cell(gui_, box, title_of(page));
            return title_of(page);
        };
        page_ =
            draw_rows(gui_, {static_cast<int>(pages_.size()), draw_title, page_}).value_or(page_);
        gui_.gap(gui_.px(16));
        if (gui_.button("browser", tr("Open in a browser"),
                        {.icon = Icon::File,
                         .tooltip = tr("{}: the whole guide on one page, to search or print",
                                       store::guide_page_name())}))
            gui_.platform.open_page(store::guide_page_name(),
                                    store::asset(store::guide_page_name()));
    }

    [[nodiscard]] float contents_width() const {
        float widest = gui_.button_width(tr("Open in a browser"), {Icon::File});
        for (int page = 0; page < std::ssize(pages_); ++page)
            widest = std::max(widest, gui_.button_width(title_of(page)));
        return std::clamp(widest + 2 * ImGui::GetStyle().WindowPadding.x, gui_.px(210),
                          gui_.px(280));
    }

    [[nodiscard]] const std::string& title_of(int page) const {
        return plain_text(pages_[page][0]);
    }

    void draw_page(Gui& gui) {
        if (const auto lines = static_cast<float>(std::exchange(lines_to_scroll_, 0)); lines != 0)
            ImGui::SetScrollY(ImGui::GetScrollY() + lines * gui.px(23));
        bool after_row = false;
        for (const GuideJson& block : pages_[page_]) {
            draw_block(gui, block, after_row);
            after_row = block["kind"] == "row";
        }
    }

    const Catalogue* language_ = catalogue_in_use();
    GuideJson pages_ = store::guide_pages();
    int page_ = 0;
    int lines_to_scroll_ = 0;
};

} // namespace

void open_guide(ScreenStack& screens) {
    if (!screens.return_to(ScreenId::Guide)) screens.open<GuideScreen>();
}

} // namespace trowel::ui
