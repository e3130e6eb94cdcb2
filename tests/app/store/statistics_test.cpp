#include "store/history/statistics.hpp"

#include <numeric>

#include <doctest/doctest.h>

namespace trowel::store {

TEST_CASE("statistics, filters and order") {
    std::vector<PastGame> games;
    for (const int seconds : {30, 10, 20, -1, 50, -1, 40}) {
        const Outcome outcome = seconds > 0 ? Outcome::Won : Outcome::Lost;
        games.push_back({.counts_as = outcome, .figures = {outcome, Millis{seconds * 1000}, 5, 5}});
    }
    games[5].figures = {Outcome::Won, Millis{1000}}; // Lost, undone and then won.
    games.push_back({.category = {Mode::Dig}, .origin = Origin::Imported, .player = "Ann Lee"});

    const Statistics sum = statistics_of(filtered(games, {Shelf::Records}));
    CHECK(sum.played == 7);
    CHECK(sum.wins.size() == 5);
    CHECK(sum.best.front() == &games[1]);
    CHECK(sum.median_time == Millis{30'000});
    CHECK(sum.best_speed == 0.5);
    CHECK(sum.streak == 1);
    CHECK(sum.longest_streak == 3);
    CHECK(sum.win_percentages.trend[0] == doctest::Approx(400.0 / 6));
    CHECK(sum.times.values == std::vector<double>{30, 10, 20, 50, 40});

    CHECK(filtered(games, {.player = " aNN "}) == Selection{&games[7]});
    CHECK(filtered(games, {.player = "you"}).size() == 7);
    CHECK(filtered(games, {.outcome = Outcome::Lost}) == Selection{&games[3]});
    Selection all = filtered(games, {});
    CHECK(categories_of(all) == std::vector<Category>{{}, {Mode::Dig}});
    sort_games(all, SortKey::Time, true);
    CHECK(all.front() == &games[4]);
}

TEST_CASE("a long series is boiled down to averages") {
    std::vector<double> samples(3 * Series::most_points);
    std::iota(samples.begin(), samples.end(), 0);
    const Series series(samples, Series::Average::Mean);
    CHECK(series.values.size() == Series::most_points);
    CHECK(series.values.front() == 1);
    CHECK(series.values.back() == samples.back() - 1);
    CHECK(Series({1, 2, 900}, Series::Average::Median).trend.back() == 2);
}

} // namespace trowel::store
