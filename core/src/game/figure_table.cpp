#include "game/figure_table.hpp"

#include <cmath>
#include <limits>

#include <fmt/format.h>

#include "game/describe.hpp"
#include "text/translate.hpp"

namespace trowel {
namespace {

using Source = const FigureSource&;
using enum FigureRow::Unit;
using enum FigureRow::Known;

constexpr double unknown = std::numeric_limits<double>::quiet_NaN();

template <class T>
double or_unknown(const std::optional<T>& value) {
    return value ? static_cast<double>(*value) : unknown;
}

double ratio(double top, double bottom) {
    return bottom > 0 ? top / bottom : unknown;
}

double seconds_of(Source game) {
    return std::chrono::duration<double>(game.figures.time).count();
}

template <int Clicks::* Button>
double per_second(Source game) {
    return ratio(game.figures.clicks.*Button, seconds_of(game));
}

double qg_of(Source game) {
    return ratio(std::pow(seconds_of(game), 1.7), game.figures.bbbv_solved);
}

double stnb_of(Source game) {
    const auto is = [&](Size size, int mines) {
        return game.mines == mines &&
               (game.size == size || game.size == Size{size.cols, size.rows});
    };
    double level = unknown;
    if (is({8, 8}, 10)) level = 36;
    if (is({16, 16}, 40)) level = 162;
    if (is({16, 30}, 99)) level = 435;
    return ratio(level, qg_of(game)) *
           std::sqrt(ratio(game.figures.bbbv_solved, game.figures.bbbv));
}

constexpr auto figure_rows = std::to_array<FigureRow>({
    {"bbbv", message("3BV"), message("The fewest clicks that clear the board without flags."),
     Count, FromBoard, [](Source game) -> double { return game.figures.bbbv; }},
    {"bbbv_solved", message("3BV solved"), message("The part of the 3BV that is open."), Count,
     AfterGame, [](Source game) -> double { return game.figures.bbbv_solved; }},
    {"bbbv_per_second", message("3BV/s"), message("Solved 3BV for each second."), Rate, AfterGame,
     [](Source game) { return or_unknown(game.figures.bbbv_per_second()); }},
    {"estimated_time_ms", message("Estimated time"),
     message("The time for the whole board at this pace."), Milliseconds, AfterGame,
     [](Source game) {
         return 1000 * seconds_of(game) * ratio(game.figures.bbbv, game.figures.bbbv_solved);
     }},
    {"clicks", message("Clicks"), message("Left, right and double clicks, wasted ones too."), Count,
     Live, [](Source game) -> double { return game.figures.clicks.total(); }},
    {"effective_clicks", message("Effective clicks"),
     message("Clicks that opened a cell, or flagged a mine for the first time."), Count, AfterGame,
     [](Source game) { return or_unknown(game.figures.effective_clicks); }},
    {"ioe", message("Efficiency"), message("IOE: solved 3BV for each click."), Share, AfterGame,
     [](Source game) { return or_unknown(game.figures.efficiency()); }},
    {"correctness", message("Correctness"), message("The share of clicks that were effective."),
     Share, AfterGame,
     [](Source game) {
         return ratio(or_unknown(game.figures.effective_clicks), game.figures.clicks.total());
     }},
    {"throughput", message("Throughput"), message("Solved 3BV for each effective click."), Share,
     AfterGame,
     [](Source game) {
         return ratio(game.figures.bbbv_solved, or_unknown(game.figures.effective_clicks));
     }},
    {"rqp", message("RQP"), message("The time over 3BV/s. Lower is better."), Rate, AfterGame,
     [](Source game) {
         return ratio(seconds_of(game) * seconds_of(game), game.figures.bbbv_solved);
     }},
    {"qg", message("QG"),
     message("The time to the power of 1.7, over solved 3BV. Lower is better."), Rate, AfterGame,
     qg_of},
    {"stnb", message("STNB"), message("One score for all three ranked levels. Higher is better."),
     Rate, AfterGame, stnb_of},
    {"path", message("Path"), message("How far the pointer went, at 16 pixels a cell."), Pixels,
     Live, [](Source game) { return or_unknown(game.figures.path); }},
    {"clicks_per_second", message("Clicks/s"), message("All clicks for each second."), Rate, Live,
     [](Source game) { return ratio(game.figures.clicks.total(), seconds_of(game)); }},
    {"left_per_second", message("Left/s"), message("Left clicks for each second."), Rate, Live,
     per_second<&Clicks::left>},
    {"right_per_second", message("Right/s"), message("Right clicks for each second."), Rate, Live,
     per_second<&Clicks::right>},
    {"double_per_second", message("Double/s"), message("Chords for each second."), Rate, Live,
     per_second<&Clicks::chords>},
    {"zini", message("ZiNi"),
     message("The clicks of a greedy player who flags, chords and sees the mines."), Count,
     FromSearch, [](Source game) { return or_unknown(game.figures.zini); }},
    {"human_zini", message("Human ZiNi"),
     message("ZiNi with every opening clicked first, and chords on open cells only."), Count,
     FromSearch, [](Source game) { return or_unknown(game.figures.human_zini); }},
    {"fewest_clicks", message("Fewest clicks"),
     message("The true minimum, for a player who sees the mines."), Count, FromSearch,
     [](Source game) { return or_unknown(game.figures.fewest_clicks); }},
});

} // namespace

std::optional<double> FigureRow::value(const FigureSource& source) const {
    if (source.figures.outcome == Outcome::Board && known < FromBoard) return std::nullopt;
    const double result = formula(source);
    return std::isfinite(result) ? std::optional(result) : std::nullopt;
}

std::string FigureRow::text(const FigureSource& source) const {
    const auto number = value(source);
    if (!number) return "–";
    if (unit == Milliseconds) return describe(Millis{std::llround(*number)});
    if (unit == Share) return fmt::format("{:.0f}%", 100 * *number);
    return fmt::format("{:.{}f}", *number, unit == Rate ? 2 : 0);
}

std::span<const FigureRow> figure_table() {
    return figure_rows;
}

const FigureRow* figure_named(std::string_view id) {
    const auto row = std::ranges::find(figure_rows, id, &FigureRow::id);
    return row == figure_rows.end() ? nullptr : &*row;
}

} // namespace trowel
