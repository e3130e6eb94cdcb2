#include "formats/dates.hpp"

#include <array>
#include <tuple>

#include "formats/text.hpp"

namespace trowel::formats {

std::optional<Timestamp> civil_time(int year, int month, int day, int hour, int minute,
                                    int second) {
    namespace chrono = std::chrono;
    if (year < 1970 || year > 9999 || month > 12 || day > 31 || hour > 23 || minute > 59 ||
        second > 60)
        return std::nullopt;
    const chrono::year_month_day date = chrono::year{year} / month / day;
    if (!date.ok()) return std::nullopt;
    return chrono::sys_days{date} + chrono::seconds{(hour * 60 + minute) * 60 + second};
}

std::optional<Timestamp> unix_time(std::uint64_t milliseconds) {
    constexpr std::uint64_t year_10000 = 253'402'300'800'000;
    if (milliseconds == 0 || milliseconds >= year_10000) return std::nullopt;
    return Timestamp{Millis{milliseconds}};
}

std::optional<Timestamp> written_time(std::string_view text) {
    std::array<int, 6> fields{};
    for (int& field : fields) {
        const auto number = take_digits(text);
        if (!number) return std::nullopt;
        field = *number;
        if (!text.empty()) text.remove_prefix(1);
    }
    if (fields[0] <= 31) std::swap(fields[0], fields[2]);
    return std::apply(civil_time, fields);
}

std::optional<Date> written_day(std::string_view text) {
    if (text.size() != 10 || text[4] != '-' || text[7] != '-') return std::nullopt;
    const auto field = [&](std::size_t first, std::size_t length) {
        return static_cast<int>(whole_number<unsigned>(text.substr(first, length)).value_or(0));
    };
    const auto midnight = civil_time(field(0, 4), field(5, 2), field(8, 2), 0, 0, 0);
    if (!midnight) return std::nullopt;
    return std::chrono::floor<std::chrono::days>(*midnight);
}

} // namespace trowel::formats
