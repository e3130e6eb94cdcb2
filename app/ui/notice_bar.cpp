#include "ui/notice_bar.hpp"

namespace trowel::ui {

namespace {

constexpr Millis good_news_lasts{3500};

bool is_bad_news(const Notice& notice) {
    return notice.tone == Tone::Bad || notice.tone == Tone::Caution;
}

} // namespace

void NoticeBar::dismiss(Shell& shell) {
    if (!shell.notices.empty()) shell.notices.pop_front();
    shown_since_.reset();
    shell.redraw_in({});
}

void NoticeBar::draw(Shell& shell) {
    box_ = {};
    if (shell.notices.empty()) return;
    const Notice notice = shell.notices.front();
    shown_since_ = shown_since_.value_or(shell.now);
    const auto left = good_news_lasts - std::chrono::floor<Millis>(shell.now - *shown_since_);
    if (!is_bad_news(notice)) {
        if (left <= Millis{0} || shell.notices.size() > 1) {
            dismiss(shell);
            return;
        }
        shell.redraw_in(left);
    }

    Kit& kit = shell.kit;
    const ImVec2 screen = ImGui::GetIO().DisplaySize;
    const float margins = kit.px(96);
    const ImVec2 text =
        kit.fonts[Type::Body].measure(notice.text, std::min(screen.x - kit.px(400), kit.px(640)));
    const ImVec2 size = snapped({text.x + margins, std::max(text.y, kit.px(24)) + kit.px(24)});
    const ImVec2 corner = screen - size - ImVec2{kit.px(22), kit.px(20)};
    box_ = {corner, corner + size};

    ImGui::SetNextWindowPos(corner);
    ImGui::SetNextWindowSize(size);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, kit.px(9));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
    ImGui::Begin("notice", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoNav |
                     ImGuiWindowFlags_NoFocusOnAppearing);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    const Colour colour = kit.colour(is_bad_news(notice) ? notice.tone : Tone::Good);
    outline(list, box_, colour, kit.px(9), kit.px(2));
    draw_icon({list, snapped(corner + ImVec2{kit.px(16), size.y / 2 - kit.px(10)}), kit.px(20)},
              is_bad_news(notice) ? Icon::Warning : Icon::Check, colour);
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
