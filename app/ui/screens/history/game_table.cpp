#include "ui/screens/history/game_table.hpp"

#include <fmt/format.h>

#include "coach/remark.hpp"
#include "game/describe.hpp"
#include "model/figure_text.hpp"
#include "text/translate.hpp"
#include "ui/widgets/row_account.hpp"
#include "ui/widgets/rows.hpp"
#include "ui/widgets/text_widths.hpp"

namespace trowel::ui {

namespace {

using store::PastGame;
using store::SortKey;

struct Column {
    std::string_view title;
    /// Empty for the rank, and in the table of levels.
    std::optional<SortKey> key;
    /// Its share of the width, which grows to fit the title.
    float weight;
    Align align = Align::Left;
};

constexpr auto list_columns = std::to_array<Column>({
    {message("Date"), SortKey::Date, 146},
    {message("Board"), SortKey::Board, 186},
    {message("Result"), SortKey::Result, 106},
    {message("Time"), SortKey::Time, 66, Align::Right},
    {message("3BV"), SortKey::Bbbv, 62, Align::Right},
    {message("3BV/s"), SortKey::Speed, 60, Align::Right},
    {"", SortKey::Figure, 112, Align::Right},
    {message("Player"), SortKey::Player, 150},
});

constexpr auto best_time_columns = std::to_array<Column>({
    {"", std::nullopt, 36, Align::Right},
    {message("Best times"), SortKey::Time, 100, Align::Right},
    {message("3BV"), SortKey::Bbbv, 80, Align::Right},
    {message("3BV/s"), SortKey::Speed, 80, Align::Right},
    {"", SortKey::Figure, 100, Align::Right},
    {message("Date"), SortKey::Date, 180},
    {message("Result"), SortKey::Result, 120},
    {message("Player"), SortKey::Player, 150},
});

constexpr auto today_columns = std::to_array<Column>({
    {message("Today's games"), SortKey::Board, 270},
    {message("Result"), SortKey::Result, 110},
    {message("Time"), SortKey::Time, 80, Align::Right},
    {message("Date"), SortKey::Date, 170},
    {message("Player"), SortKey::Player, 140},
});

constexpr auto level_columns = std::to_array<Column>({
    {message("Level"), std::nullopt, 290},
    {message("Best time"), std::nullopt, 90, Align::Right},
    {message("Without flags"), std::nullopt, 120, Align::Right},
    {message("Wins"), std::nullopt, 110, Align::Right},
    {message("Win rate"), std::nullopt, 84, Align::Right},
    {message("Streak"), std::nullopt, 70, Align::Right},
});

constexpr float cross_width = 24;

struct CellText {
    std::string text;
    Tone tone = Tone::Plain;
};

const FigureRow& figure_of(const model::HistoryQuery* query) {
    return *(query != nullptr ? query->figure : model::HistoryQuery{}.figure);
}

/// In English, so it serves as an id too.
std::string_view column_title(const Column& column, const FigureRow& figure) {
    return column.key == SortKey::Figure ? figure.label : column.title;
}

float column_weight(const Gui& gui, const Column& column) {
    if (column.title.empty()) return column.weight;
    const float title = gui.fonts[Type::Strong].measure(translation_of(column.title)).x;
    return std::max(column.weight, title / gui.scale() + 16);
}

CellText cell_text(const PastGame& game, SortKey key, const FigureRow& figure) {
    const Figures& figures = game.figures;
    switch (key) {
    case SortKey::Date: return {model::date_text(game.played_at, game.origin)};
    case SortKey::Board: return {game.category.title()};
    case SortKey::Time: return {describe(figures.time)};
    case SortKey::Bbbv: return {model::bbbv_text(figures)};
    case SortKey::Speed: return {model::figure_text("bbbv_per_second", game.source())};
    case SortKey::Figure: return {figure.text(game.source())};
    case SortKey::Player:
        return {game.played_by(), game.player.empty() ? Tone::Muted : Tone::Plain};
    case SortKey::Result: break;
    }
    if (figures.outcome == Outcome::Won && game.paused)
        return {figures.no_flag ? tr("Won, paused, no flags") : tr("Won, paused"), Tone::Caution};
    if (figures.outcome == Outcome::Won)
        return {figures.no_flag ? tr("Won, no flags") : tr("Won"), Tone::Good};
    if (figures.outcome == Outcome::Lost) return {tr("Lost"), Tone::Bad};
    return {tr("Unfinished"), Tone::Muted};
}

std::array<std::string, level_columns.size()> level_texts(const store::LevelSummary& level) {
    const store::Statistics& sum = level.statistics;
    const auto time_of = [](const PastGame* win) {
        return win != nullptr ? describe(win->figures.time) : "–";
    };
    if (sum.played == 0) return {level.category.title(), "–", "–", "–", "–", "–"};
    return {level.category.title(),
            time_of(sum.best.empty() ? nullptr : sum.best.front()),
            time_of(sum.best_no_flag),
            tr("{} of {}", with_commas(std::ssize(sum.wins)), with_commas(sum.played)),
            percent(sum.win_rate()),
            with_commas(sum.streak)};
}

Type row_type(const Gui& gui, ImRect row) {
    return row.GetWidth() < gui.px(860) ? Type::Small : Type::Body;
}

/// For the row that is the last item. Returns whether the pointer is on the cross.
bool draw_cross(Gui& gui, ImRect box, int row) {
    const bool pointed = ImGui::IsItemHovered() && ImGui::GetIO().MousePos.x >= box.Min.x;
    const float side = gui.px(14);
    draw_icon({*ImGui::GetWindowDrawList(), box.GetCenter() - ImVec2{side, side} / 2, side},
              Icon::Cross, gui.colour(pointed ? Tone::Bad : Tone::Muted));
    gui.tooltip(tr("Delete this game"), box);
    gui.probe.area(fmt::format("Delete game {}", row + 1), box);
    return pointed;
}

/// Calls `visit(column, box)` for each column of a row.
template <class Visit>
void for_each_cell(const Gui& gui, std::span<const Column> columns, ImRect row, Visit visit) {
    float total = 0;
    for (const Column& column : columns)
        total += column_weight(gui, column);
    float x = row.Min.x;
    Align before = Align::Left;
    for (const Column& column : columns) {
        const float left = x;
        x += row.GetWidth() * column_weight(gui, column) / total;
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
        const std::string id(column_title(column, figure_of(query)));
        const std::string title = id.empty() ? id : tr(id);
        Tone tone = sorts ? Tone::Accent : Tone::Muted;
        if (query != nullptr) {
            ImGui::SetCursorScreenPos(box.Min);
            if (gui.hotspot(id, title, box.GetSize())) {
                const bool small_first = column.align == Align::Left ? column.key != SortKey::Date
                                                                     : column.key == SortKey::Time;
                query->descending = sorts ? !query->descending : !small_first;
                query->key = *column.key;
            }
            if (!sorts && ImGui::IsItemHovered()) tone = Tone::Plain;
        }
        draw_cell(gui, box, title, tone, column.align, Type::Strong);
        if (!sorts) return;
        const float reach = gui.fonts[Type::Strong].measure(title).x + gui.px(4);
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

/// With a query, each row has a cross that deletes its game.
GameClick draw_game_rows(Gui& gui, std::span<const Column> columns, const store::Selection& games,
                         const model::HistoryQuery* query) {
    const FigureRow& figure = figure_of(query);
    std::optional<int> on_cross;
    const auto draw_row = [&](int row, ImRect box) {
        if (query != nullptr) {
            const ImRect cross{{box.Max.x - gui.px(cross_width), box.Min.y}, box.Max};
            if (draw_cross(gui, cross, row)) on_cross = row;
            box.Max.x = cross.Min.x;
        }
        std::string account = tr("Game {}", row + 1);
        for_each_cell(gui, columns, box, [&](const Column& column, ImRect cell) {
            const auto [text, tone] = column.key ? cell_text(*games[row], *column.key, figure)
                                                 : CellText{std::to_string(row + 1), Tone::Muted};
            draw_cell(gui, cell, text, tone, column.align, row_type(gui, box));
            gui.probe.text(text);
            if (column.key) add_to_account(account, tr(column_title(column, figure)), text);
        });
        return account;
    };
    const auto clicked = draw_rows(gui, {.count = static_cast<int>(games.size()),
                                         .draw = draw_row,
                                         .takes_delete = query != nullptr});
    if (!clicked) return {};
    return {games[*clicked], gui.focus.key().empty() ? clicked == on_cross : !gui.focus.pressed()};
}

void draw_short_table(Gui& gui, const char* id, std::span<const Column> columns, std::size_t rows,
                      const std::function<void()>& draw_its_rows) {
    const float height = static_cast<float>(rows + 1) * row_height(gui) + gui.px(20);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui.px(8), gui.px(6)});
    gui.card(
        id, {0, height},
        [&] {
            draw_headings(gui, columns, ImGui::GetContentRegionAvail().x, nullptr);
            draw_its_rows();
        },
        unscrolled);
    ImGui::PopStyleVar();
}

const PastGame* draw_few_games(Gui& gui, std::span<const Column> columns,
                               const store::Selection& games) {
    const PastGame* chosen = nullptr;
    draw_short_table(gui, "games", columns, games.size(),
                     [&] { chosen = draw_game_rows(gui, columns, games, nullptr).game; });
    return chosen;
}

} // namespace

GameClick draw_game_table(Gui& gui, const store::Selection& games, model::HistoryQuery& query) {
    GameClick click;
    const float footer = ImGui::GetFrameHeightWithSpacing();
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {gui.px(8), gui.px(6)});
    gui.card("table", {0, -footer}, [&] {
        const float width = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
        const model::HistoryQuery before = query;
        draw_headings(gui, list_columns, width - gui.px(cross_width), &query);
        rows_region(gui, std::ssize(games), [&] {
            if (query != before) ImGui::SetScrollY(0);
            click = draw_game_rows(gui, list_columns, games, &query);
        });
    });
    ImGui::PopStyleVar();
    return click;
}

void draw_figure_choice(Gui& gui, model::HistoryQuery& query) {
    // The rows before these have columns of their own.
    const std::span<const FigureRow> choices = figure_table().subspan(3);
    std::vector<std::string> labels;
    for (const FigureRow& row : choices)
        labels.push_back(tr(row.label));
    if (auto chosen = static_cast<int>(query.figure - choices.data()); gui.dropdown(
            message("Figure"), labels, chosen, width_for_choices(gui, labels, gui.px(160))))
        query.figure = &choices[chosen];
    gui.tooltip(tr(query.figure->meaning));
}

const PastGame* draw_best_times(Gui& gui, const store::Selection& games) {
    return draw_few_games(gui, best_time_columns, games);
}

const PastGame* draw_todays_games(Gui& gui, const store::Selection& games) {
    return draw_few_games(gui, today_columns, games);
}

const store::LevelSummary* draw_level_table(Gui& gui, std::span<const store::LevelSummary> levels) {
    const auto draw_row = [&](int row, ImRect box) {
        const auto texts = level_texts(levels[row]);
        for_each_cell(gui, level_columns, box, [&](const Column& column, ImRect cell) {
            draw_cell(gui, cell, texts[&column - level_columns.data()],
                      levels[row].statistics.played > 0 ? Tone::Plain : Tone::Muted, column.align,
                      row_type(gui, box));
        });
        std::string account = texts.front();
        for (std::size_t column = 1; column < texts.size(); ++column)
            add_to_account(account, tr(level_columns[column].title), texts[column]);
        return account;
    };
    std::optional<int> clicked;
    draw_short_table(gui, "levels", level_columns, levels.size(), [&] {
        clicked = draw_rows(gui, {static_cast<int>(levels.size()), draw_row});
    });
    return clicked ? &levels[*clicked] : nullptr;
}

} // namespace trowel::ui
