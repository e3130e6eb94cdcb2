// The ways that files give a date.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "game/recording.hpp"

namespace trowel::formats {

/// For files that give the player's local time without a zone, which is then taken as UTC.
std::optional<Timestamp> civil_time(int year, int month, int day, int hour, int minute, int second);
/// Empty unless it falls between 1970 and 9999.
std::optional<Timestamp> unix_time(std::uint64_t milliseconds);
/// Reads day.month.year.hour:minute:second, or the same with the year first, and ignores the rest.
std::optional<Timestamp> written_time(std::string_view text);
/// Reads exactly YYYY-MM-DD, from 1970 on.
std::optional<Date> written_day(std::string_view text);

} // namespace trowel::formats
