#include "model/figure_text.hpp"

#include <fmt/chrono.h>
#include <fmt/ranges.h>

#include "game/describe.hpp"
#include "store/io/wall_clock.hpp"
#include "text/counted.hpp"
#include "text/words.hpp"

namespace trowel::model {

namespace {

std::string ordinal(int number) {
    constexpr std::array endings{"th", "st", "nd", "rd"};
    const bool regular = number % 10 > 3 || number % 100 / 10 == 1;
    return with_commas(number) + endings[regular ? 0 : number % 10];
}

std::string rank_text(const store::Rank& rank, const store::Category& category) {
    const std::string aid = category.flag_aid ? say(category.mode, " with the <flag> aid") : "";
    if (!rank.best_other)
        return (category.daily ? "Your first daily time" : "Your first win of this kind") + aid +
               '.';
    return fmt::format("{} of {} {}wins{}. {} {}.",
                       rank.place == 1 ? "Fastest" : ordinal(rank.place) + " fastest",
                       with_commas(rank.wins), category.daily ? "daily " : "", aid,
                       rank.place == 1 ? "Previous best" : "Best", describe(*rank.best_other));
}

} // namespace

std::string bbbv_text(const Figures& figures) {
    if (figures.bbbv_solved == figures.bbbv) return std::to_string(figures.bbbv);
    return fmt::format("{}/{}", figures.bbbv_solved, figures.bbbv);
}

std::string figure_text(std::string_view id, const FigureSource& source) {
    return figure_named(id)->text(source);
}

std::string date_text(std::optional<Timestamp> moment, Origin origin) {
    if (!moment) return "";
    const auto seconds = static_cast<std::time_t>(moment->time_since_epoch().count() / 1000);
    const std::tm parts =
        origin == Origin::Imported ? fmt::gmtime(seconds) : store::local_time(*moment);
    return fmt::format("{} {:%b %Y, %H:%M}", parts.tm_mday, parts);
}

std::string day_text(const store::PastGame& game) {
    const std::string moment = date_text(game.played_at, game.origin);
    return moment.substr(0, moment.find(','));
}

std::string standing_text(const store::Ending& ending) {
    if (!ending.stored) return {};
    const store::Category& category = ending.stored->category;
    std::vector<std::string> parts;
    if (ending.rank) parts.push_back(rank_text(*ending.rank, category));
    if (ending.rank && ending.figures.no_flag) {
        const bool beat_others = ending.rank->no_flag_record && ending.rank->place > 1;
        parts.push_back(
            say(category.mode, beat_others ? "Your best without <flags>." : "No <flags>."));
    }
    if (ending.daily && ending.daily->time)
        parts.push_back(fmt::format("{}-day streak.", ending.daily->streak));
    return fmt::format("{}", fmt::join(parts, " "));
}

} // namespace trowel::model
