#include "model/figure_text.hpp"

#include <fmt/chrono.h>

#include "game/describe.hpp"
#include "text/counted.hpp"

namespace trowel::model {

namespace {

std::tm local_time(std::time_t seconds) {
    std::tm parts{};
#ifdef _WIN32
    localtime_s(&parts, &seconds);
#else
    localtime_r(&seconds, &parts);
#endif
    return parts;
}

} // namespace

std::string bbbv_text(const Figures& figures) {
    if (figures.bbbv_solved == figures.bbbv) return std::to_string(figures.bbbv);
    return fmt::format("{}/{}", figures.bbbv_solved, figures.bbbv);
}

std::string speed_text(const Figures& figures) {
    const auto speed = figures.bbbv_per_second();
    return speed ? fmt::format("{:.2f}", *speed) : "–";
}

std::string efficiency_text(const Figures& figures) {
    const auto efficiency = figures.efficiency();
    return efficiency ? fmt::format("{:.0f}%", 100 * *efficiency) : "–";
}

std::string date_text(std::optional<Timestamp> moment, Origin origin) {
    if (!moment) return "";
    const auto seconds = static_cast<std::time_t>(moment->time_since_epoch().count() / 1000);
    const std::tm parts = origin == Origin::Imported ? fmt::gmtime(seconds) : local_time(seconds);
    return fmt::format("{} {:%b %Y, %H:%M}", parts.tm_mday, parts);
}

std::string ending_text(const store::Ending& ending) {
    const Figures& figures = ending.figures;
    std::string text = "3BV " + bbbv_text(figures);
    if (figures.bbbv_per_second()) text += fmt::format(" · {} 3BV/s", speed_text(figures));
    text += fmt::format(" · {} · {} efficiency", counted(figures.clicks.total(), "click", "clicks"),
                        efficiency_text(figures));
    if (figures.outcome != Outcome::Won || !ending.best_other) return text;
    return fmt::format("{} · {} {}", text, ending.is_record() ? "previous best" : "best",
                       describe(*ending.best_other));
}

} // namespace trowel::model
