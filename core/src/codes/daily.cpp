#include "codes/daily.hpp"

#include "board/random.hpp"

namespace trowel {

namespace {

/// That of 1 January 1970.
constexpr Seed first_daily_seed{0xda17'0000};
constexpr Date last_daily_date = std::chrono::year{9999} / 12 / 31;

} // namespace

Deal daily_deal(Date date) {
    Rules rules = Rules::classic({16, 16}, 40);
    rules.no_guess = true;
    return {rules, advance(first_daily_seed, date.time_since_epoch().count()), Cell{8, 8}};
}

std::optional<Date> daily_date(const Recording& game) {
    if (!game.rules.no_guess || !game.first_click || game.code.empty()) return std::nullopt;
    const auto deal = read_share_code(game.code);
    if (!deal || deal->seed < first_daily_seed || deal->seed > daily_deal(last_daily_date).seed)
        return std::nullopt;
    const Date date{std::chrono::days{static_cast<std::int64_t>(deal->seed) -
                                      static_cast<std::int64_t>(first_daily_seed)}};
    return *deal == daily_deal(date) ? std::optional(date) : std::nullopt;
}

} // namespace trowel
