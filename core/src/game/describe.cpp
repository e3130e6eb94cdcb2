#include "game/describe.hpp"

#include <fmt/format.h>

#include "rules/limits.hpp"
#include "text/words.hpp"

namespace trowel {

// Not translated: "s" is the SI symbol, and the only letter that the large digits have.
std::string describe(Millis time) {
    const auto seconds = time.count() / 1000;
    const auto hundredths = time.count() % 1000 / 10;
    if (seconds < 600) return fmt::format("{}.{:02} s", seconds, hundredths);
    return fmt::format("{}:{:02}.{:02}", seconds / 60, seconds % 60, hundredths);
}

std::string clock_text(Millis time, bool exact) {
    const auto seconds = time.count() / 1000;
    std::string text = seconds < 3600 ? fmt::format("{}:{:02}", seconds / 60, seconds % 60)
                                      : fmt::format("{}:{:02}:{:02}", seconds / 3600,
                                                    seconds / 60 % 60, seconds % 60);
    if (exact) text += fmt::format(".{:03}", time.count() % 1000);
    return text;
}

std::string iso_date(Timestamp moment) {
    namespace chrono = std::chrono;
    const auto day = chrono::floor<chrono::days>(moment);
    const chrono::year_month_day date(day);
    const chrono::hh_mm_ss time(moment - day);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       time.hours().count(), time.minutes().count(), time.seconds().count());
}

std::string iso_day(Date day) {
    const std::string moment = iso_date(day);
    return moment.substr(0, moment.find('T'));
}

std::string describe_board(Mode mode, Size size, std::optional<int> mines) {
    if (const Preset* preset = preset_of(mode, size, mines)) return tr(preset->name);
    const std::string sides = fmt::format("{} × {}", size.rows, size.cols);
    return mines ? tr("{}, {}", sides, sayn(mode, "{} <mine>", "{} <mines>", *mines)) : sides;
}

} // namespace trowel
