#include "ui/notice_bar.hpp"

#include <algorithm>
#include <functional>

namespace trowel::ui {

namespace {

constexpr Millis good_news_lasts{4500};
constexpr Millis refusal_lasts{12000};

bool is_bad_news(const Notice& notice) {
    return notice.tone == Tone::Bad || notice.tone == Tone::Caution;
}

constexpr float bad_news_margin = 8;

struct BadNewsLayout {
    ImRect box;
    ImVec2 text;
};

BadNewsLayout lay_out_bad_news(const Shell& shell, const Notice& notice) {
    const Kit& kit = shell.kit;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const bool over_the_game = shell.top() == nullptr;
    const ImVec2 margin = over_the_game ? ImVec2{kit.px(22), kit.px(20)}
                                        : ImVec2{kit.px(bad_news_margin), kit.px(bad_news_margin)};
    const float icon_and_button = kit.px(96);
    const float widest = over_the_game ? std::min(screen.x - kit.px(400), kit.px(640))
                                       : screen.x - 2 * margin.x - icon_and_button;
    const ImVec2 text = kit.fonts[Type::Body].measure(notice.text, widest);
    // Several lines reach the banner's text, and must not leave a sliver of it showing.
    const bool snug = over_the_game && text.y < 1.5F * kit.fonts[Type::Body].size;
    const ImVec2 size = snapped(
        {(snug ? text.x : widest) + icon_and_button, std::max(text.y, kit.px(24)) + kit.px(20)});
    return {{screen - margin - size, screen - margin}, text};
}

} // namespace

float NoticeBar::room_needed(const Shell& shell) {
    const auto bad = std::ranges::find_if(shell.notices, is_bad_news);
    if (bad == shell.notices.end() || shell.top() == nullptr) return 0;
    return lay_out_bad_news(shell, *bad).box.GetHeight() + 2 * shell.kit.px(bad_news_margin);
}

void NoticeBar::dismiss(Shell& shell) {
    if (!shell.notices.empty()) shell.notices.pop_front();
    shown_.clear();
    shell.redraw_in({});
}

void NoticeBar::draw(Shell& shell) {
    box_ = {};
    // Of the good news only the latest matters, and it does not wait behind the bad.
    if (const auto good = std::ranges::find_if_not(shell.notices, is_bad_news);
        good != shell.notices.end()) {
        news_ = *good;
        news_until_ = shell.now + good_news_lasts;
    }
    std::erase_if(shell.notices, std::not_fn(is_bad_news));
    if (shell.now < news_until_) draw_good_news(shell);
    if (shell.notices.empty()) return;

    // A refusal answers something that the player has just tried; a warning must be read.
    if (std::exchange(shown_, shell.notices.front().text) != shown_)
        refusal_until_ = shell.now + refusal_lasts;
    const bool refusal = shell.notices.front().tone == Tone::Bad;
    if (refusal && shell.now >= refusal_until_) {
        dismiss(shell);
        return;
    }
    if (refusal) shell.redraw_in(std::chrono::ceil<Millis>(refusal_until_ - shell.now));
    draw_bad_news(shell);
}

void NoticeBar::draw_good_news(Shell& shell) {
    Kit& kit = shell.kit;
    const float screen = ImGui::GetIO().DisplaySize.x;
    const Font font = kit.fonts[Type::Body];
    const ImVec2 text = font.measure(news_.text, screen - kit.px(390));
    const ImRect box{screen - text.x - kit.px(52), kit.px(3), screen - kit.px(6),
                     text.y + kit.px(11)};
    ImDrawList& list = *ImGui::GetForegroundDrawList();
    const Colour colour = kit.colour(news_.tone == Tone::Good ? Tone::Good : Tone::Accent);
    list.AddRectFilled(box.Min, box.Max, mix(kit.theme().panel, colour, 0.16F), kit.px(7));
    draw_icon({list, snapped(box.Min + ImVec2{kit.px(10), kit.px(4)}), kit.px(16)},
              news_.tone == Tone::Good ? Icon::Check : Icon::Info, colour);
    font.draw(list, box.Min + ImVec2{kit.px(34), kit.px(4)}, kit.theme().text, news_.text,
              text.x + 1);
    kit.probe.text(news_.text);
    shell.redraw_in(std::chrono::ceil<Millis>(news_until_ - shell.now));
}

void NoticeBar::draw_bad_news(Shell& shell) {
    const Notice notice = shell.notices.front();
    Kit& kit = shell.kit;
    const auto [box, text] = lay_out_bad_news(shell, notice);
    const ImVec2 corner = box.Min;
    const ImVec2 size = box.GetSize();
    box_ = box;
    kit.probe.area("Notice", box);

    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, kit.px(9));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("notice", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Colour colour = kit.colour(notice.tone);
    outline(list, box_, colour, kit.px(9), kit.px(2));
    draw_icon({list, snapped(corner + ImVec2{kit.px(16), size.y / 2 - kit.px(10)}), kit.px(20)},
              Icon::Warning, colour);
    kit.fonts[Type::Body].draw(list, corner + ImVec2{kit.px(46), (size.y - text.y) / 2},
                               kit.theme().text, notice.text, text.x + 1);
    kit.probe.text(notice.text);
    ImGui::SetCursorPos({size.x - kit.px(42), std::floor((size.y - ImGui::GetFrameHeight()) / 2)});
    if (kit.button("Dismiss",
                   {.icon = Icon::Cross, .emphasis = Emphasis::Quiet, .icon_only = true}))
        dismiss(shell);
    ImGui::End();
    ImGui::PopStyleVar(2);
}

} // namespace trowel::ui
