#include "ui/screens/history/game_table.hpp"

#include <fmt/format.h>

#include "game/describe.hpp"
#include "model/figure_text.hpp"
#include "text/counted.hpp"
#include "ui/widgets/rows.hpp"

namespace trowel::ui {

namespace {

using store::PastGame;
using store::SortKey;

struct Column {
    std::string_view title;
    /// Empty for the rank.
    std::optional<SortKey> key;
    /// Its share of the width.
    float weight;
    Align align = Align::Left;
};

constexpr auto list_columns = std::to_array<Column>({
    {"Date", SortKey::Date, 146},
    {"Board", SortKey::Board, 210},
    {"Result", SortKey::Result, 72},
    {"Time", SortKey::Time, 70, Align::Right},
    {"3BV", SortKey::Bbbv, 66, Align::Right},
    {"3BV/s", SortKey::Speed, 64, Align::Right},
    {"Eff.", SortKey::Efficiency, 54, Align::Right},
    {"Player", SortKey::Player, 116},
});

constexpr auto best_time_columns = std::to_array<Column>({
    {"", std::nullopt, 36, Align::Right},
    {"Best times", SortKey::Time, 100, Align::Right},
    {"3BV", SortKey::Bbbv, 80, Align::Right},
    {"3BV/s", SortKey::Speed, 80, Align::Right},
    {"Efficiency", SortKey::Efficiency, 100, Align::Right},
    {"Date", SortKey::Date, 180},
    {"Player", SortKey::Player, 180},
});

struct CellText {
    std::string text;
    Tone tone = Tone::Plain;
};

CellText cell_text(const PastGame& game, SortKey key) {
    const Figures& figures = game.figures;
    switch (key) {
    case SortKey::Date: return {model::date_text(game.played_at, game.origin)};
    case SortKey::Board: return {game.category.title()};
    case SortKey::Time: return {describe(figures.time)};
    case SortKey::Bbbv: return {model::bbbv_text(figures)};
    case SortKey::Speed: return {model::speed_text(figures)};
    case SortKey::Efficiency: return {model::efficiency_text(figures)};
    case SortKey::Player:
        return {game.played_by(), game.player.empty() ? Tone::Muted : Tone::Plain};
    case SortKey::Result: break;
    }
    if (figures.outcome == Outcome::Won) return {"Won", Tone::Good};
    return figures.outcome == Outcome::Lost ? CellText{"Lost", Tone::Bad}
                                            : CellText{"Unfinished", Tone::Muted};
}

/// Calls `visit(column, box)` for each column of a row.
template <class Visit>
void for_each_cell(const Gui& gui, std::span<const Column> columns, ImRect row, Visit visit) {
    float total = 0;
    for (const Column& column : columns)
        total += column.weight;
    float x = row.Min.x;
    Align before = Align::Left;
    for (const Column& column : columns) {
        const float left = x;
        x += row.GetWidth() * column.weight / total;
        // Left-aligned text must not run on from the figure before it.
        const bool after_figure = std::exchange(before, column.align) == Align::Right;
        const float indent = after_figure && column.align == Align::Left ? gui.px(16) : 0;
        visit(column, ImRect{left + indent, row.Min.y, x - gui.px(4), row.Max.y});
    }
}

/// With a query, the headings are buttons that sort.
void draw_headings(Gui& gui, std::span<const Column> columns, float width,
                   model::HistoryQuery* query) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImRect row{corner + ImVec2{gui.px(8), 0},
                     corner + ImVec2{width - gui.px(8), row_height(gui)}};
    ImDrawList& list = *ImGui::GetWindowDrawList();
    for_each_cell(gui, columns, row, [&](const Column& column, ImRect box) {
        const bool sorts = query != nullptr && query->key == column.key;
        Tone tone = sorts ? Tone::Accent : Tone::Muted;
        if (query != nullptr) {
            ImGui::SetCursorScreenPos(box.Min);
            if (ImGui::InvisibleButton(std::string(column.title).c_str(), box.GetSize())) {
                const bool small_first = column.align == Align::Left ? column.key != SortKey::Date
                                                                     : column.key == SortKey::Time;
                query->descending = sorts ? !query->descending : !small_first;
                query->key = *column.key;
            }
            gui.probe.widget(column.title);
            if (!sorts &&
                (ImGui::IsItemHovered() || (ImGui::IsItemFocused() && ImGui::GetIO().NavVisible)))
                tone = Tone::Plain;
        }
        draw_cell(gui, box, column.title, tone, column.align, Type::Strong);
        if (!sorts) return;
        const float reach = gui.fonts[Type::Strong].measure(column.title).x + gui.px(4);
        const float side = gui.px(10);
        const Pen pen(list,
                      {column.align == Align::Left ? box.Min.x + reach : box.Max.x - reach - side,
                       box.GetCenter().y - side / 2},
                      side);
        const float tip = query->descending ? 75 : 25;
        pen.line({{10, 100 - tip}, {50, tip}, {90, 100 - tip}}, gui.colour(tone), 18);
    });
    list.AddRectFilled({corner.x, row.Max.y}, {corner.x + width, row.Max.y + 1}, gui.theme().line);
    ImGui::SetCursorScreenPos(corner);
    ImGui::Dummy({width, row_height(gui) - gui.px(4)});
}

const PastGame* draw_game_rows(Gui& gui, std::span<const Column> columns,
                               const store::Selection& games) {
    const auto draw_row = [&](int row, ImRect box) {
        for_each_cell(gui, columns, box, [&](const Column& column, ImRect cell) {
            const auto [text, tone] = column.key ? cell_text(*games[row], *column.key)
                                                 : CellText{std::to_string(row + 1), Tone::Muted};
            draw_cell(gui, cell, text, tone, column.align,
                      box.GetWidth() < gui.px(860) ? Type::Small : Type::Body);
            gui.probe.text(text);
        });
        return fmt::format("Game {}", row + 1);
    };
    const auto clicked = draw_rows(gui, {static_cast<int>(games.size()), draw_row});
    return clicked ? games[*clicked] : nullptr;
}

} // namespace

const PastGame* draw_game_table(Gui& gui, const store::Selection& games,
                                model::HistoryQuery& query) {
    const PastGame* chosen = nullptr;
    const float footer = gui.fonts[Type::Small].size + ImGui::GetStyle().ItemSpacing.y;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui.px(8), gui.px(6)});
    gui.card("table", {0, -footer}, [&] {
        const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
        const model::HistoryQuery before = query;
        draw_headings(gui, list_columns, width, &query);
        rows_region(gui, std::ssize(games), [&] {
            if (query != before) ImGui::SetScrollY(0);
            chosen = draw_game_rows(gui, list_columns, games);
        });
    });
    ImGui::PopStyleVar();
    gui.text(games.empty() ? "No game fits these filters."
                           : fmt::format("{}. Click one for its replay and review.",
                                         counted(std::ssize(games), "game", "games")),
             Type::Small, Tone::Muted);
    return chosen;
}

const PastGame* draw_best_times(Gui& gui, const store::Selection& games) {
    const PastGame* chosen = nullptr;
    const float height = static_cast<float>(games.size() + 1) * row_height(gui) + gui.px(20);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui.px(8), gui.px(6)});
    gui.card(
        "best", {0, height},
        [&] {
            draw_headings(gui, best_time_columns, ImGui::GetContentRegionAvail().x, nullptr);
            chosen = draw_game_rows(gui, best_time_columns, games);
        },
        unscrolled);
    ImGui::PopStyleVar();
    return chosen;
}

} // namespace trowel::ui
