#include "store/history/pattern_waits.hpp"

namespace trowel::store {

Result<PatternWaits> pattern_waits(History& history, const Control& control) {
    auto games = history.games();
    if (!games) return tl::unexpected(games.error());
    std::erase_if(*games, [](const PastGame& game) {
        return !game.counts_as || game.assisted ||
               game.category.size.cells() > max_cells_for_patterns;
    });
    const auto latest =
        std::span(*games).last(std::min<std::size_t>(games->size(), games_read_for_patterns));
    PatternWaits found;
    Waits all;
    for (const PastGame& game : latest) {
        const auto replay = history.replay(game.id);
        if (!replay) continue;
        const auto pace = pace_of(*replay, {control.stop});
        if (!pace) return tl::unexpected(pace.error());
        for (std::size_t basis = 0; basis < all.size(); ++basis)
            std::ranges::copy(pace->waits[basis], std::back_inserter(all[basis]));
        control.report(++found.games / static_cast<double>(latest.size()));
    }
    found.slowest_first = slowest_patterns(all);
    return found;
}

} // namespace trowel::store
