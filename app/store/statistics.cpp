#include "store/statistics.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "formats/text.hpp"

namespace trowel::store {

namespace {

Shelf shelf_of(const PastGame& game) {
    if (game.counts_as) return Shelf::Records;
    return game.origin == Origin::Imported ? Shelf::Imported : Shelf::Practice;
}

auto order_of(const Category& kind) {
    return std::tuple(kind.mode, kind.size.cells(), kind.size.rows, kind.mines, kind.no_guess,
                      kind.cascade);
}

} // namespace

Selection filtered(std::span<const PastGame> games, const Filter& filter) {
    const std::string player = formats::lower_case(formats::trimmed(filter.player));
    Selection chosen;
    for (const PastGame& game : games)
        if ((filter.shelf == Shelf::All || shelf_of(game) == filter.shelf) &&
            (!filter.category || game.category == filter.category) &&
            (!filter.outcome || game.figures.outcome == filter.outcome) &&
            (player.empty() || formats::lower_case(game.player).find(player) != std::string::npos))
            chosen.push_back(&game);
    return chosen;
}

void sort_games(Selection& games, SortKey key, bool descending) {
    const auto by = [&](auto value) {
        std::ranges::sort(games, [&](const PastGame* one, const PastGame* other) {
            if (descending) std::swap(one, other);
            return std::pair(value(*one), one) < std::pair(value(*other), other);
        });
    };
    using Past = const PastGame&;
    switch (key) {
    case SortKey::Date: return by([](Past game) { return game.played_at; });
    case SortKey::Board: return by([](Past game) { return order_of(game.category); });
    case SortKey::Result: return by([](Past game) { return game.figures.outcome; });
    case SortKey::Time: return by([](Past game) { return game.figures.time; });
    case SortKey::Bbbv: return by([](Past game) { return game.figures.bbbv; });
    case SortKey::Speed: return by([](Past game) { return game.figures.bbbv_per_second(); });
    case SortKey::Efficiency: return by([](Past game) { return game.figures.efficiency(); });
    case SortKey::Player: return by([](Past game) { return std::string_view(game.player); });
    }
}

std::vector<Category> categories_of(const Selection& games) {
    const auto before = [](const Category& one, const Category& other) {
        return order_of(one) < order_of(other);
    };
    std::map<Category, int, decltype(before)> played;
    for (const PastGame* game : games)
        ++played[game->category];
    std::vector<Category> categories;
    categories.reserve(played.size());
    for (const auto& entry : played)
        categories.push_back(entry.first);
    std::ranges::sort(categories, {}, [&](const Category& kind) {
        return std::pair(-played.at(kind), order_of(kind));
    });
    return categories;
}

Statistics statistics_of(const Selection& games) {
    Statistics sum;
    std::vector<int> wins_after{0};
    for (const PastGame* game : games) {
        const Outcome outcome = game->counts_as.value_or(game->figures.outcome);
        if (outcome != Outcome::Won && outcome != Outcome::Lost) continue;
        ++sum.played;
        sum.streak = outcome == Outcome::Won ? sum.streak + 1 : 0;
        sum.longest_streak = std::max(sum.longest_streak, sum.streak);
        if (outcome == Outcome::Won) {
            sum.wins.push_back(game);
            sum.best_speed = std::max(sum.best_speed, game->figures.bbbv_per_second().value_or(0));
        }
        wins_after.push_back(static_cast<int>(sum.wins.size()));
        const int window = std::min(sum.played, Statistics::win_rate_window);
        sum.recent_win_rate.push_back(
            static_cast<float>(wins_after.back() - wins_after[sum.played - window]) /
            static_cast<float>(window));
    }

    sum.best = sum.wins;
    sort_games(sum.best, SortKey::Time, false);
    if (const std::size_t wins = sum.best.size(); wins > 0)
        sum.median_time =
            (sum.best[(wins - 1) / 2]->figures.time + sum.best[wins / 2]->figures.time) / 2;
    sum.best.resize(std::min<std::size_t>(sum.best.size(), 10));
    return sum;
}

} // namespace trowel::store
