#include "ui/replay/review_panel.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/text.hpp"
#include "game/describe.hpp"
#include "play/figure_text.hpp"
#include "ui/kit/rows.hpp"
#include "ui/replay/verdict_look.hpp"

namespace trowel::ui {

namespace {

void draw_game_title(Kit& kit, const Recording& game) {
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, kit.px(2)});
    kit.text(store::Category::of(game.rules).title(), Type::Strong);
    if (!game.player.empty()) kit.text(formats::printable(game.player));
    std::string line = play::date_text(game.played_at, game.origin);
    if (game.assisted) line += line.empty() ? "Assisted" : " · Assisted";
    if (!line.empty()) kit.text(line, Type::Small, Tone::Muted);
    ImGui::PopStyleVar();
}

void draw_figure_strip(Kit& kit, const Figures& figures) {
    const std::array<std::pair<const char*, std::string>, 4> shown{{
        {"3BV", play::bbbv_text(figures)},
        {"3BV/s", play::speed_text(figures)},
        {"Clicks", std::to_string(figures.clicks.total())},
        {"Efficiency", play::efficiency_text(figures)},
    }};
    const auto width_of = [&](const auto& figure) {
        return std::max(kit.fonts[Type::Small].measure(figure.first).x,
                        kit.fonts[Type::Strong].measure(figure.second).x);
    };
    const ImVec2 size{ImGui::GetContentRegionAvail().x, kit.px(38)};
    float spare = size.x;
    for (const auto& figure : shown)
        spare -= width_of(figure);
    ImDrawList& list = *ImGui::GetWindowDrawList();
    ImVec2 at = ImGui::GetCursorScreenPos();
    for (const auto& figure : shown) {
        kit.fonts[Type::Small].draw(list, at, kit.theme().muted, figure.first);
        kit.fonts[Type::Strong].draw(list, at + ImVec2{0, kit.px(18)}, kit.theme().text,
                                     figure.second);
        at.x += width_of(figure) + std::max(spare / 3, kit.px(4));
    }
    ImGui::Dummy(size);
}

void draw_finding(Kit& kit, std::string_view title, const std::string& line) {
    kit.gap(kit.px(2));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, kit.px(2)});
    kit.text(title, Type::Small, Tone::Muted);
    ImGui::PopStyleVar();
    kit.text(line);
}

std::string draw_move_row(Kit& kit, const JudgedMove& move, ImRect box) {
    draw_icon({*ImGui::GetWindowDrawList(), box.Min + ImVec2{0, kit.px(7)}, kit.px(16)},
              icon_of(move), kit.colour(tone_of(move)));
    box.Min.x += kit.px(24);
    draw_cell(kit, box, label_of(move));
    draw_cell(kit, box, describe(move.time), Tone::Muted, Align::Right, Type::Small);
    return fmt::format("{}, {}", label_of(move), describe(move.time));
}

} // namespace

const JudgedMove* ReviewPanel::draw(Kit& kit, const play::Playback& playback,
                                    const play::Commentary& commentary) {
    const Recording& game = *playback.recording();
    draw_game_title(kit, game);
    kit.gap(kit.px(10));
    draw_figure_strip(kit, playback.figures());
    if (commentary.review() == nullptr) {
        kit.section("Reviewing");
        kit.progress(commentary.progress());
        return nullptr;
    }
    draw_finding(kit, "Skill", skill_line(game.rules.mode, commentary.review()->summary));
    draw_finding(kit, "Luck", luck_line(commentary.review()->summary));
    kit.gap(kit.px(4));
    return draw_moves(kit, commentary);
}

const JudgedMove* ReviewPanel::draw_moves(Kit& kit, const play::Commentary& commentary) {
    const std::array<std::string, 2> lists{"Marked moves", "All moves"};
    kit.segmented("Moves", lists, lists_all_);
    const auto& all = commentary.review()->moves;
    const auto& notable = commentary.notable();
    const auto move_in = [&](int row) { return lists_all_ != 0 ? &all[row] : notable[row]; };

    RowList rows{static_cast<int>(lists_all_ != 0 ? all.size() : notable.size()),
                 [&](int row, ImRect box) { return draw_move_row(kit, *move_in(row), box); }};
    if (const JudgedMove* selected = commentary.selected())
        rows.selected = static_cast<int>(lists_all_ != 0 ? selected - all.data()
                                                         : std::ranges::find(notable, selected) -
                                                               notable.begin());
    if (rows.selected == rows.count) rows.selected.reset();
    rows.reveal = std::exchange(revealed_, commentary.selected()) != commentary.selected();
    if (rows.count == 0) kit.text("No guesses and no long waits.", Type::Small, Tone::Muted);
    const auto clicked = draw_rows(kit, rows);
    return clicked ? move_in(*clicked) : nullptr;
}

} // namespace trowel::ui
