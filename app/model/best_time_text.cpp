#include "model/best_time_text.hpp"

#include "codes/daily.hpp"
#include "game/describe.hpp"
#include "text/translate.hpp"

namespace trowel::model {

namespace {

std::string best_of(const store::BestTimes& best, store::Category category, bool flag_aid) {
    const auto unaided = best.of(category);
    category.flag_aid = flag_aid;
    const auto time = best.of(category) ? best.of(category) : unaided;
    return time ? tr("Best {}", describe(*time)) : "";
}

std::string daily_best(const store::BestTimes& best, bool flag_aid) {
    store::Category category = store::Category::of(daily_deal(best.daily.date).rules);
    category.daily = true;
    const auto& [date, attempts, time, streak, retried] = best.daily;
    if (retried) return tr("Retry won · streak {}", streak);
    // Translators: a time, and the number of days in a row with a win.
    if (time) return tr("{} · streak {}", describe(*time), streak);
    std::string record = best_of(best, category, flag_aid);
    if (streak == 0) return record;
    return tr("Streak {}", streak) + (record.empty() ? "" : " · " + record);
}

} // namespace

std::string best_time_text(Services& services, Command command) {
    const store::BestTimes* best = services.history.best_times();
    if (best == nullptr) return {};
    if (command == Command::Daily) return daily_best(*best, services.settings.flag_aid);
    const auto rules = services.rules_for(command);
    return rules ? best_of(*best, store::Category::of(*rules), services.settings.flag_aid) : "";
}

} // namespace trowel::model
