#include "ui/screens/replay/review_panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "game/describe.hpp"
#include "model/figure_text.hpp"
#include "ui/screens/replay/verdict_look.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

void draw_game_title(Gui& gui, const model::Playback& playback) {
    const Recording& game = *playback.recording();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, gui.px(2)});
    gui.text(playback.category().title(), Type::Strong);
    if (!game.player.empty()) gui.text(formats::printable(game.player));
    std::string line = model::date_text(game.played_at, game.origin);
    if (game.assisted) line += line.empty() ? "Assisted" : " · Assisted";
    if (!line.empty()) gui.text(line, Type::Small, Tone::Muted);
    ImGui::PopStyleVar();
}

void draw_figure_strip(Gui& gui, const Figures& figures) {
    const std::array<std::pair<const char*, std::string>, 4> shown{{
        {"3BV", model::bbbv_text(figures)},
        {"3BV/s", model::speed_text(figures)},
        {"Clicks", std::to_string(figures.clicks.total())},
        {"Efficiency", model::efficiency_text(figures)},
    }};
    const auto width_of = [&](const auto& figure) {
        return std::max(gui.fonts[Type::Small].measure(figure.first).x,
                        gui.fonts[Type::Strong].measure(figure.second).x);
    };
    const ImVec2 size{ImGui::GetContentRegionAvail().x, gui.px(38)};
    float spare = size.x;
    for (const auto& figure : shown)
        spare -= width_of(figure);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImVec2 at = ImGui::GetCursorScreenPos();
    for (const auto& figure : shown) {
        gui.fonts[Type::Small].draw(list, at, gui.theme().muted, figure.first);
        gui.fonts[Type::Strong].draw(list, at + ImVec2{0, gui.px(18)}, gui.theme().text,
                                     figure.second);
        at.x += width_of(figure) + std::max(spare / 3, gui.px(4));
    }
    ImGui::Dummy(size);
}

void draw_finding(Gui& gui, std::string_view title, const std::string& line) {
    gui.gap(gui.px(2));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, gui.px(2)});
    gui.text(title, Type::Small, Tone::Muted);
    ImGui::PopStyleVar();
    gui.text(line);
}

std::string draw_move_row(Gui& gui, const JudgedMove& move, ImRect box) {
    draw_icon({*ImGui::GetWindowDrawList(), box.Min + ImVec2{0, gui.px(7)}, gui.px(16)},
              icon_of(move), gui.colour(tone_of(move)));
    box.Min.x += gui.px(24);
    draw_cell(gui, box, label_of(move));
    draw_cell(gui, box, describe(move.time), Tone::Muted, Align::Right, Type::Small);
    return fmt::format("{}, {}", label_of(move), describe(move.time));
}

} // namespace

const JudgedMove* ReviewPanel::draw(Gui& gui, const model::Playback& playback,
                                    const model::ReplayReview& replay_review) {
    const Recording& game = *playback.recording();
    draw_game_title(gui, playback);
    gui.gap(gui.px(10));
    draw_figure_strip(gui, playback.figures());
    if (replay_review.review() == nullptr) {
        gui.section("Reviewing");
        gui.progress(replay_review.progress());
        return nullptr;
    }
    draw_finding(gui, "Skill", skill_line(game.rules.mode, replay_review.review()->summary));
    draw_finding(gui, "Luck", luck_line(replay_review.review()->summary));
    gui.gap(gui.px(4));
    return draw_moves(gui, replay_review);
}

const JudgedMove* ReviewPanel::draw_moves(Gui& gui, const model::ReplayReview& replay_review) {
    const std::array<std::string, 2> lists{"Marked moves", "All moves"};
    gui.segmented("Moves", lists, lists_all_);
    const auto& all = replay_review.review()->moves;
    const auto& notable = replay_review.notable();
    const auto move_in = [&](int row) { return lists_all_ != 0 ? &all[row] : notable[row]; };

    RowList rows{static_cast<int>(lists_all_ != 0 ? all.size() : notable.size()),
                 [&](int row, ImRect box) { return draw_move_row(gui, *move_in(row), box); }};
    if (const JudgedMove* selected = replay_review.selected())
        rows.selected = static_cast<int>(lists_all_ != 0 ? selected - all.data()
                                                         : std::ranges::find(notable, selected) -
                                                               notable.begin());
    if (rows.selected == rows.count) rows.selected.reset();
    rows.reveal = std::exchange(revealed_, replay_review.selected()) != replay_review.selected();
    if (rows.count == 0) gui.text("No guesses and no long waits.", Type::Small, Tone::Muted);
    const auto clicked = draw_rows(gui, rows);
    return clicked ? move_in(*clicked) : nullptr;
}

} // namespace trowel::ui
